#pragma once

#include "board/problem.hpp"
#include "board/result.hpp"
#include "construct/plan.hpp"

namespace tilewright {

/// I and L tetrominoes tile a rectangle exactly when 4 divides its area and it is not 2 × 2.
constexpr bool tetrominoes_fit(int rows, int cols) {
  return rows * cols % 4 == 0 && (rows != 2 || cols != 2);
}

/// O(1).
Result<Plan, Obstacle> tetromino_plan(int rows, int cols);

}  // namespace tilewright
