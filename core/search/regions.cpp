#include "search/regions.hpp"

namespace tilewright {

Task<Regions> regions_of(const Puzzle& puzzle) {
  Grid<Role> unseen = puzzle.cells;
  Regions regions;
  regions.cells.reserve(unseen.size());
  const auto visit = [&](Cell cell) {
    if (!unseen.holds(cell, Role::kRequired)) return;
    unseen[cell] = Role::kClosed;
    regions.cells.push_back(cell);
  };
  Pace pace;
  for (int at = unseen.size() - 1; at >= 0; --at) {
    if (unseen.values[at] != Role::kRequired) continue;
    visit(unseen.cell(at));
    for (std::size_t i = regions.starts.back(); i < regions.cells.size(); ++i) {
      for (const Cell step : kNeighbours) visit(regions.cells[i] + step);
      if (pace.due(8)) co_yield kNoEstimate;
    }
    regions.starts.push_back(static_cast<int>(regions.cells.size()));
  }
  co_return regions;
}

}  // namespace tilewright
