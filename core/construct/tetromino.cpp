#include "construct/tetromino.hpp"

#include "board/words.hpp"

namespace tilewright {
namespace {

/// Needs 4 to divide cols, or both sides even and cols >= 6.
Plan plan_in_rows(int rows, int cols) {
  const int paired_rows = rows - rows % 2;
  const int wide_cols = cols % 4 == 0 ? 0 : 6;
  return {{{0, 0, paired_rows, wide_cols}, {2, 6, "ABBBBCAAACCC"}},
          {{0, wide_cols, paired_rows, cols - wide_cols}, {2, 4, "AAABABBB"}},
          {{paired_rows, 0, rows % 2, cols}, {1, 4, "AAAA"}}};
}

Obstacle obstacle_on(int rows, int cols) {
  const int area = rows * cols;
  if (area % 4 != 0) {
    return {"area", say({"Every piece covers 4 cells, and 4 does not divide ",
                         dimensions(rows, cols), " = ", area, "."})};
  }
  return {"unreachable",
          "Neither piece fits on a 2 × 2 board: an L is 3 cells long, and an I is 4.",
          {{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
}

}  // namespace

Result<Plan, Obstacle> tetromino_plan(int rows, int cols) {
  if (!tetrominoes_fit(rows, cols)) return obstacle_on(rows, cols);
  if (cols % 4 == 0 || (rows % 4 != 0 && cols >= 6)) return plan_in_rows(rows, cols);
  Plan plan = plan_in_rows(cols, rows);  // NOLINT(readability-suspicious-call-argument)
  for (Fill& fill : plan) fill = {transposed(fill.area), transposed(fill.block)};
  return plan;
}

}  // namespace tilewright
