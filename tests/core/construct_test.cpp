#include "construct/construct.hpp"

#include <gtest/gtest.h>

#include "construct/golomb.hpp"
#include "search/solve.hpp"
#include "support.hpp"

namespace tilewright {
namespace {

void naive_golomb(Grid<Label>& grid, Rect square, Cell taken, Label& placed) {
  if (square.rows == 1) return;
  const Label label = ++placed;
  const int half = square.rows / 2;
  for (const Cell which : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
    const Rect quarter{square.top + which.row * half, square.left + which.col * half, half, half};
    const Cell inner = square.corner() + Cell{half - 1, half - 1} + which;
    if (!quarter.contains(taken)) grid[inner] = label;
    naive_golomb(grid, quarter, quarter.contains(taken) ? taken : inner, placed);
  }
}

void expect_naive_labels(int order, Cell hole) {
  Grid<Label> expected(1 << order, 1 << order);
  Label placed = 0;
  naive_golomb(expected, expected.bounds(), hole, placed);
  ASSERT_EQ(golomb_tiling(order, hole).values, expected.values) << hole.row << "," << hole.col;
  for (int at = 0; at < expected.size(); at += 1 + expected.size() / 61) {
    ASSERT_EQ(golomb_label_at(order, hole, expected.cell(at)), expected.values[at]);
  }
}

TEST(Golomb, MatchesTheNaiveRecursionForEveryHoleUpToOrderFive) {
  for (int order = 0; order <= 5; ++order) {
    for (int at = 0; at < 1 << (2 * order); ++at)
      expect_naive_labels(order, {at >> order, at % (1 << order)});
  }
}

TEST(Golomb, MatchesItWithTheHoleOnAndOffTheEdgesOfBlocks) {
  for (const int row : {0, 31, 32, 77, 255}) {
    for (const int col : {0, 63, 64, 200, 255}) expect_naive_labels(8, {row, col});
  }
}

TEST(Sashigane, TilesAroundEveryBlackCellUpToTwenty) {
  for (int side = 1; side <= 20; ++side) {
    for (int at = 0; at < side * side; ++at) {
      const Problem problem = square_problem(&kSashigane, side, {at / side, at % side});
      ASSERT_TRUE(verdict_on(problem, *construct(problem)).ok()) << side << " " << at;
    }
  }
}

TEST(Tetromino, TilesEveryRectangleUpToFortyThatHasATiling) {
  for (int rows = 1; rows <= 40; ++rows) {
    for (int cols = 1; cols <= 40; ++cols) {
      const Problem problem{&kTetromino, rows, cols};
      const auto tiling = construct(problem);
      ASSERT_EQ(static_cast<bool>(tiling), rows * cols % 4 == 0 && (rows != 2 || cols != 2));
      ASSERT_TRUE(!tiling || verdict_on(problem, *tiling).ok()) << rows << " " << cols;
    }
  }
}

/// A tiling has to pass the checker, and a refusal has to be confirmed by search.
void expect_right_answer(const Problem& problem) {
  if (const auto construction = construction_of(problem)) {
    ASSERT_TRUE(verdict_on(problem, *construct(problem)).ok());
    ASSERT_LE(std::get<Plan>(construction->form).front().block.letters.size(), 121U);
  } else if (problem.free_area() % 3 == 0) {
    Task<Solution> search = solve(problem, 1 << 26);
    while (search.advance()) {
    }
    ASSERT_EQ(search.result().outcome, Outcome::kImpossible);
  }
}

TEST(Tromino, IsRightOnEveryBoardAndHoleUpToTwenty) {
  for (int rows = 1; rows <= 20; ++rows) {
    for (int cols = 1; cols <= 20; ++cols) {
      for (int at = -1; at < rows * cols; ++at) {
        Problem problem{&kTromino, rows, cols};
        if (at >= 0) problem.holes = {{at / cols, at % cols}};
        ASSERT_NO_FATAL_FAILURE(expect_right_answer(problem)) << rows << " " << cols << " " << at;
      }
    }
  }
}

}  // namespace
}  // namespace tilewright
