#pragma once

#include <vector>

#include "search/puzzle.hpp"

namespace tilewright {

/// One of the eight ways to turn or flip a board.
struct Symmetry {
  int bits = 0;  // 4 transposes; then 2 flips the rows and 1 the columns.
  Rect box{};    // Around the open cells. It stays where it is.
  /// The form that each form becomes, or -1 if there is none.
  std::vector<int> images{};
  /// Whether the pieces trade places evenly, so that every tiling becomes a tiling.
  bool keeps_stock = true;

  Cell apply(Cell cell) const;

  /// Needs keeps_stock.
  Placement apply(const Puzzle& puzzle, Placement placement) const;
};

/// Those that map the open cells onto themselves, the identity first.
Task<std::vector<Symmetry>> symmetries_of(const Puzzle& puzzle);

}  // namespace tilewright
