#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "board/merge.hpp"
#include "search/count.hpp"
#include "search/draft.hpp"
#include "search/fit.hpp"
#include "search/list.hpp"
#include "search/methods.hpp"
#include "search/sample.hpp"
#include "search/solve.hpp"
#include "support.hpp"

namespace tilewright {
namespace {

constexpr std::size_t kMemory = 1 << 26;

template <class T>
T run(Task<T> search, int turns = INT32_MAX) {
  while (search.advance() && --turns > 0) {
  }
  return std::move(search.result());
}

std::uint64_t naive_count(Puzzle& puzzle) {
  const auto first = std::ranges::find(puzzle.cells.values, Role::kRequired);
  if (first == puzzle.cells.values.end()) {
    return std::ranges::all_of(puzzle.stock, [](Stock stock) { return stock.needed <= 0; }) ? 1 : 0;
  }
  const Cell at = puzzle.cells.cell(static_cast<int>(first - puzzle.cells.values.begin()));
  std::uint64_t total = 0;
  for (const Form& form : puzzle.forms()) {
    if (!puzzle.stock[form.piece].available() || !puzzle.fits(form, at)) continue;
    for (const Cell offset : form.cells) puzzle.cells[at + offset] = Role::kClosed;
    const Stock before = puzzle.stock[form.piece];
    puzzle.stock[form.piece] = before.after(1);
    total += naive_count(puzzle);
    puzzle.stock[form.piece] = before;
    for (const Cell offset : form.cells) puzzle.cells[at + offset] = Role::kRequired;
  }
  return total;
}

Problem random_problem(std::minstd_rand& random) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  const std::array shapes{"##", "###", "##/#.", "##/##", "###/.#.", "###/#..", "##./.##", "####"};
  Problem problem{&kCustom, 1 + below(5), 1 + below(6)};
  for (int at = 0; at < problem.rows * problem.cols; ++at) {
    if (below(12) == 0) problem.holes.push_back({at / problem.cols, at % problem.cols});
  }
  for (int left = 1 + below(3); left > 0; --left) {
    const int few = below(3);
    const std::array<Stock, 8> stocks{{{few, few}, {0, 1}, {0, few + 2}, {few, Stock::kAny}}};
    const Stock stock = stocks[below(8)];
    const bool rotate = below(5) != 0;
    std::vector<Piece> entries = problem.custom_pieces;
    entries.push_back({orientations(*parse_shape(shapes[below(8)]), rotate, below(5) != 0), stock});
    if (auto merged = merge_pieces(entries)) problem.custom_pieces = *merged;
  }
  if (below(3) == 0) problem.bare = 1 + below(2);
  return problem;
}

std::uint64_t small_count(const Count& tilings) {
  return tilings.value().empty() ? 0 : tilings->front();
}

void expect_no_lie(const Puzzle& puzzle, const Finding& found, bool tileable) {
  ASSERT_NE(found.outcome, tileable ? Outcome::kImpossible : Outcome::kTiled);
  if (found.outcome != Outcome::kTiled) return;
  Draft draft(puzzle);
  for (const Placement placement : found.placements) {
    const Form& form = puzzle.forms()[placement.form];
    ASSERT_TRUE(draft.rest().fits(form, placement.anchor) &&
                draft.rest().stock[form.piece].available());
    draft.place(placement);
  }
  ASSERT_EQ(draft.rest().required_cells(), 0);
  for (const Stock stock : draft.rest().stock) ASSERT_EQ(stock.needed, 0);
}

void expect_every_answer(Problem problem, std::uint64_t expected, int seed) {
  Grid<Label> each;
  std::uint64_t listed = 0;
  for (Task<bool> listing = list(problem, kMemory, each); listing.advance(); each = {}) {
    listed += each.size() > 0 ? 1 : 0;
  }
  ASSERT_EQ(listed, expected);
  const std::uint64_t classes = small_count(run(count_up_to_symmetry(problem, kMemory)));
  ASSERT_TRUE(classes <= expected && expected <= 8 * classes);
  // With no steps to spend, it has to stir.
  for (const double steps : {0.0, 1e9}) {
    ASSERT_TRUE(verdict_on(problem, run(sample(problem, kMemory, seed, steps)).labels).ok());
  }
  ASSERT_TRUE(run(fit_most(problem, kMemory, each)));
  for (Piece& piece : problem.custom_pieces) piece.stock.needed = 0;
  ASSERT_TRUE(verdict_on(problem, each).ok());
}

TEST(Search, EveryMethodAgreesWithANaiveCountOnRandomBoards) {
  std::minstd_rand random(7);
  int tileable = 0;
  for (int round = 0; round < 2000; ++round) {
    SCOPED_TRACE(round);
    const Problem problem = random_problem(random);
    Puzzle puzzle = puzzle_of(problem, kMemory);
    const std::uint64_t expected = naive_count(puzzle);
    tileable += expected > 0 ? 1 : 0;
    ASSERT_EQ(small_count(run(count(problem, kMemory))), expected);
    ASSERT_EQ(small_count(run(count_by_profile(puzzle))), expected);

    const Solution solved = run(solve(problem, kMemory));
    ASSERT_EQ(solved.outcome, expected > 0 ? Outcome::kTiled : Outcome::kImpossible);
    ASSERT_TRUE(expected == 0 || verdict_on(problem, solved.labels).ok());
    expect_no_lie(puzzle, run(cover(puzzle, {.moves = 10'000, .weigh = true})), expected > 0);
    expect_no_lie(puzzle, run(sweep_and_repair(puzzle), 12), expected > 0);
    expect_no_lie(puzzle, run(join_blocks(puzzle), 200), expected > 0);
    expect_no_lie(puzzle, run(share_out(puzzle), 200), expected > 0);
    Random coins(round);
    expect_no_lie(puzzle, run(draw_by_profile(puzzle, coins, 1e9)), expected > 0);
    ASSERT_TRUE(!suits_bitboard(puzzle) || small_count(run(walk_bitboard(puzzle))) == expected);
    ASSERT_TRUE(!is_plain_dominoes(puzzle) || small_count(run(count_dominoes(puzzle))) == expected);
    if (expected > 0 && expected < 100) expect_every_answer(problem, expected, round);
  }
  EXPECT_GT(tileable, 400);
}

TEST(Search, TheBitboardCountsLikeTheProfileWhateverTheSymmetry) {
  const std::vector<std::vector<Cell>> holes{{{2, 2}}, {{0, 0}}, {{0, 2}}, {{0, 1}}};
  for (const bool flip : {true, false}) {
    for (const std::vector<Cell>& hole : holes) {
      Problem problem{&kCustom, 5, 5, hole};
      for (const char* shape : {"##/#.", "####", "##/##", "###/.#.", "###/#..", "###/##."}) {
        problem.custom_pieces.push_back({orientations(*parse_shape(shape), true, flip), {1, 1}});
      }
      const Puzzle puzzle = puzzle_of(problem, kMemory);
      const std::uint64_t expected = small_count(run(count_by_profile(puzzle)));
      EXPECT_GT(expected, 0U);
      EXPECT_EQ(small_count(run(walk_bitboard(puzzle))), expected);
    }
  }
}

TEST(Search, SaysOutOfMemoryRatherThanImpossible) {
  const Problem problem{&kCustom, 24, 24, {}, {piece_of("##/#.")}};
  EXPECT_FALSE(run(count(problem, 100'000)));
  EXPECT_EQ(run(solve(problem, 100)).outcome, Outcome::kOutOfMemory);
}

}  // namespace
}  // namespace tilewright
