#pragma once

#include "board/problem.hpp"
#include "board/result.hpp"
#include "construct/plan.hpp"

namespace tilewright {

/// Stored links rely on these exact tilings, so they must never change.
/// Needs a kind other than custom. O(cells).
Result<Grid<Label>, Obstacle> construct(const Problem& problem);

/// The blocks of a tetromino or tromino tiling. An empty plan for the other kinds.
Result<Plan, Obstacle> plan_of(const Problem& problem);

/// The k of a Golomb problem.
int order_of(const Problem& problem);

}  // namespace tilewright
