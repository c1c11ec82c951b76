#include "construct/plan.hpp"

#include <algorithm>

namespace tilewright {

int Block::piece_count() const { return std::max(std::ranges::max(letters) - 'A' + 1, 0); }

int Fill::piece_count() const {
  return area.rows / block.rows * (area.cols / block.cols) * block.piece_count();
}

Block transposed(const Block& block) {
  Block turned{block.cols, block.rows, {}};
  for (int col = 0; col < block.cols; ++col) {
    for (int row = 0; row < block.rows; ++row)
      turned.letters += block.letters[row * block.cols + col];
  }
  return turned;
}

Grid<Label> carry_out(const Plan& plan, int rows, int cols) {
  Grid<Label> grid(rows, cols);
  Label next = 1;
  for (const auto& [area, block] : plan) {
    const int piece_count = block.piece_count();
    for (int top = area.top; top < area.bottom(); top += block.rows) {
      for (int left = area.left; left < area.right(); left += block.cols, next += piece_count) {
        auto letter = block.letters.begin();
        for (int row = top; row < top + block.rows; ++row) {
          for (int col = left; col < left + block.cols; ++col, ++letter) {
            if (*letter != '.') grid[{row, col}] = next + (*letter - 'A');
          }
        }
      }
    }
  }
  return grid;
}

}  // namespace tilewright
