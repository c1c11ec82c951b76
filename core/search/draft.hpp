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

  /// Places them a few at a time. The result says nothing.
  Task<bool> place_all(const Placements& placements);

  /// Lifts every piece with a cell in `area`, and returns them.
  Placements lift(Rect area);

  Placements placements() const;

 private:
  void restock(int piece, int change);

  const Puzzle& puzzle_;
  Puzzle rest_;
  Grid<Placement> owners_;  // Meaningful only on covered cells.
  std::vector<int> uses_;
};

}  // namespace tilewright
