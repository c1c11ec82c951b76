#pragma once

#include <optional>

#include "board/problem.hpp"
#include "board/result.hpp"
#include "construct/plan.hpp"

namespace tilewright {

/// L-trominoes on a rectangle that is full or has one hole. O(rows + cols).
Result<Plan, Obstacle> tromino_plan(int rows, int cols, std::optional<Cell> hole);

}  // namespace tilewright
