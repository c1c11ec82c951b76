#include "construct/construct.hpp"

#include <bit>

#include "construct/golomb.hpp"
#include "construct/sashigane.hpp"
#include "construct/tetromino.hpp"
#include "construct/tromino.hpp"

namespace tilewright {

int order_of(const Problem& problem) {
  return std::countr_zero(static_cast<unsigned>(problem.rows));
}

Result<Plan, Obstacle> plan_of(const Problem& problem) {
  if (problem.kind == Kind::kTetromino) return tetromino_plan(problem.rows, problem.cols);
  if (problem.kind != Kind::kTromino) return Plan{};
  const auto hole = problem.holes.empty() ? std::nullopt : std::optional(problem.holes.front());
  return tromino_plan(problem.rows, problem.cols, hole);
}

Result<Grid<Label>, Obstacle> construct(const Problem& problem) {
  if (problem.kind == Kind::kGolomb) return golomb_tiling(order_of(problem), problem.holes.front());
  if (problem.kind == Kind::kSashigane)
    return sashigane_tiling(problem.rows, problem.holes.front());
  const auto plan = plan_of(problem);
  if (!plan) return plan.failure();
  return carry_out(*plan, problem.rows, problem.cols);
}

}  // namespace tilewright
