#pragma once

#include <span>
#include <vector>

#include "search/puzzle.hpp"

namespace tilewright {

/// The open cells of a board, one connected region after another. Each region starts at its last
/// cell in reading order, and goes on from there, nearest first.
struct Regions {
  std::vector<Cell> cells;
  std::vector<int> starts{0};

  int size() const { return static_cast<int>(starts.size()) - 1; }
  std::span<const Cell> operator[](int i) const {
    return {cells.data() + starts[i], cells.data() + starts[i + 1]};
  }
};

/// O(cells).
Task<Regions> regions_of(const Puzzle& puzzle);

}  // namespace tilewright
