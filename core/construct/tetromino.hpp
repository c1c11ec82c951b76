#pragma once

namespace tilewright {

/// I and L tetrominoes tile a rectangle exactly when 4 divides its area and it is not 2 × 2.
constexpr bool tetrominoes_fit(int rows, int cols) {
  return rows * cols % 4 == 0 && (rows != 2 || cols != 2);
}

}  // namespace tilewright
