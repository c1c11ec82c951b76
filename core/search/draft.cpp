#include "search/draft.hpp"

#include <algorithm>

namespace tilewright {

Draft::Draft(const Puzzle& puzzle)
    : puzzle_(puzzle),
      rest_(puzzle),
      owners_(puzzle.cells.rows, puzzle.cells.cols),
      uses_(puzzle.stock.size()) {}

void Draft::restock(int piece, int change) {
  uses_[piece] += change;
  rest_.stock[piece].needed = std::max(puzzle_.stock[piece].needed - uses_[piece], 0);
}

void Draft::place(Placement placement) {
  const Form& form = puzzle_.forms()[placement.form];
  restock(form.piece, 1);
  for (const Cell offset : form.cells) {
    rest_.cells[placement.anchor + offset] = Role::kClosed;
    owners_[placement.anchor + offset] = placement;
  }
}

std::vector<Placement> Draft::lift(Rect area) {
  std::vector<Placement> lifted;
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

std::vector<Placement> Draft::placements() const {
  std::vector<Placement> placed;
  for (int at = 0; at < owners_.size(); ++at) {
    const bool covered = rest_.cells.values[at] != puzzle_.cells.values[at];
    if (covered && owners_.values[at].anchor == owners_.cell(at))
      placed.push_back(owners_.values[at]);
  }
  return placed;
}

}  // namespace tilewright
