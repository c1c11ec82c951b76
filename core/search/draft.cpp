#include "search/draft.hpp"

namespace tilewright {

Draft::Draft(const Puzzle& puzzle)
    : puzzle_(puzzle),
      rest_(puzzle),
      owners_(puzzle.cells.rows, puzzle.cells.cols),
      uses_(puzzle.stock.size()) {}

void Draft::restock(int piece, int change) {
  uses_[piece] += change;
  rest_.stock[piece] = puzzle_.stock[piece].after(uses_[piece]);
}

void Draft::place(Placement placement) {
  const Form& form = puzzle_.forms()[placement.form];
  restock(form.piece, 1);
  for (const Cell offset : form.cells) {
    rest_.cells[placement.anchor + offset] = Role::kClosed;
    owners_[placement.anchor + offset] = placement;
  }
}

Task<bool> Draft::place_all(const Placements& placements) {
  Pace pace;
  for (const Placement placement : placements) {
    place(placement);
    if (pace.due(16)) co_yield kNoEstimate;
  }
  co_return true;
}

Placements Draft::lift(Rect area) {
  Placements lifted;
  for (Cell at = area.corner(); at.row < area.bottom(); ++at.row) {
    for (at.col = area.left; at.col < area.right(); ++at.col) {
      if (rest_.cells[at] == puzzle_.cells[at]) continue;
      const Placement placement = lifted.emplace_back(owners_[at]);
      const Form& form = puzzle_.forms()[placement.form];
      restock(form.piece, -1);
      for (const Cell offset : form.cells) rest_.cells[placement.anchor + offset] = Role::kRequired;
    }
  }
  return lifted;
}

Placements Draft::placements() const {
  Placements placed;
  for (int at = 0; at < owners_.size(); ++at) {
    const bool covered = rest_.cells.values[at] != puzzle_.cells.values[at];
    if (covered && owners_.values[at].anchor == owners_.cell(at))
      placed.push_back(owners_.values[at]);
  }
  return placed;
}

}  // namespace tilewright
