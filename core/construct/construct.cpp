#include "construct/construct.hpp"

#include "construct/golomb.hpp"

namespace tilewright {

BigLabel piece_count_of(const Construction& construction) {
  struct Count {
    BigLabel operator()(const Square& floor) const { return floor.last_label(); }
    BigLabel operator()(const Shells& shells) const { return shells.side - 1; }
    BigLabel operator()(const Plan& plan) const {
      BigLabel count = 0;
      for (const Fill& fill : plan) count += fill.piece_count();
      return count;
    }
  };
  return std::visit(Count{}, construction.form);
}

Grid<Label> carry_out(const Construction& construction, int rows, int cols) {
  struct Lay {
    int rows;
    int cols;
    auto operator()(const Square& floor) const { return golomb_tiling(floor.order, floor.taken); }
    auto operator()(const Shells& shells) const {
      return sashigane_tiling(shells.side, shells.hole);
    }
    auto operator()(const Plan& plan) const { return carry_out(plan, rows, cols); }
  };
  return std::visit(Lay{rows, cols}, construction.form);
}

Result<Grid<Label>, Obstacle> construct(const Problem& problem) {
  const auto construction = construction_of(problem);
  if (!construction) return construction.failure();
  return carry_out(*construction, problem.rows, problem.cols);
}

}  // namespace tilewright
