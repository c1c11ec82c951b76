#pragma once

#include <string>
#include <vector>

#include "board/grid.hpp"

namespace tilewright {

/// A small tiled rectangle: a letter a cell in reading order, from 'A', with '.' on a hole.
struct Block {
  int rows = 0;
  int cols = 0;
  std::string letters;

  int piece_count() const;
};

Block transposed(const Block& block);

/// An area covered with copies of one block, in reading order.
struct Fill {
  Rect area;
  Block block;

  int piece_count() const;
};

using Plan = std::vector<Fill>;

/// O(rows * cols).
Grid<Label> carry_out(const Plan& plan, int rows, int cols);

}  // namespace tilewright
