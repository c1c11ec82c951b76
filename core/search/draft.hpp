#pragma once

#include <vector>

#include "search/puzzle.hpp"

namespace tilewright {

/// A partial tiling from which pieces can be lifted again.
class Draft {
 public:
  explicit Draft(const Puzzle& puzzle);

  /// What remains: the uncovered cells and the unused pieces.
  const Puzzle& rest() const { return rest_; }

  void place(Placement placement);

  /// Lifts every piece with a cell in `area`, and returns them.
  std::vector<Placement> lift(Rect area);

  std::vector<Placement> placements() const;

 private:
  void restock(int piece, int change);

  const Puzzle& puzzle_;
  Puzzle rest_;
  Grid<Placement> owners_;  // Meaningful only on covered cells.
  std::vector<int> uses_;
};

}  // namespace tilewright
