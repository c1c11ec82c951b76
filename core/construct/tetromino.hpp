#pragma once

#include "board/problem.hpp"
#include "board/result.hpp"
#include "construct/plan.hpp"

namespace tilewright {

/// I and L tetrominoes tile a rectangle exactly when 4 divides its area and it is not 2 × 2. O(1).
Result<Plan, Obstacle> tetromino_plan(int rows, int cols);

}  // namespace tilewright
