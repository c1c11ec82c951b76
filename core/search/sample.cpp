#include "search/sample.hpp"

#include <algorithm>

#include "search/labels.hpp"
#include "search/methods.hpp"
#include "search/window.hpp"

namespace tilewright {
namespace {

constexpr int kStepsPerBitboardTurn = 1000;
constexpr int kCellsToStir = 1 << 13;

/// Counts the tilings, and goes through them again as far as a random one.
Search draw_by_bitboard(const Puzzle& puzzle, Random& random, double steps) {
  Task<Count> walk = walk_bitboard(puzzle);
  while (walk.advance()) {
    steps -= kStepsPerBitboardTurn;
    if (steps < 0) co_return Finding{};
    co_yield kNoEstimate;
  }
  const Count tilings = walk.result();
  if (!tilings) co_return Finding{};
  std::uint64_t before = random.below(tilings->front());
  Placements each;
  walk = walk_bitboard(puzzle, &each);
  while (walk.advance() && (each.empty() || before-- > 0)) {
    each.clear();
    co_yield kNoEstimate;
  }
  co_return Finding::tiled(std::move(each));
}

/// Needs a puzzle that has a tiling.
Search draw_by_counting(const Puzzle& puzzle, Random& random, double steps) {
  const Narrowed narrow = co_await narrowed(puzzle);
  Finding found;
  if (!prefers_bitboard(narrow.puzzle))
    found = co_await draw_by_profile(narrow.puzzle, random, steps);
  if (!found.decided() && suits_bitboard(narrow.puzzle)) {
    found = co_await draw_by_bitboard(narrow.puzzle, random, steps);
  }
  narrow.restore(found.placements);
  co_return found;
}

/// Not uniform: a random image of `tiling`, stirred several times, or once if it is large.
Search disguise(const Puzzle& puzzle, Placements tiling, Random& random) {
  const std::vector<Symmetry> symmetries = co_await symmetries_of(puzzle);
  const Symmetry* symmetry = nullptr;
  while (symmetry == nullptr || !symmetry->keeps_stock) {
    symmetry = &symmetries[random.below(symmetries.size())];
  }
  Pace pace;
  for (Placement& placement : tiling) {
    placement = symmetry->apply(puzzle, placement);
    if (pace.due(16)) co_yield kNoEstimate;
  }
  Draft draft(puzzle);
  co_await draft.place_all(tiling);
  for (int rounds = std::clamp(kCellsToStir / puzzle.cells.size(), 2, 16); rounds > 0; --rounds) {
    co_await stir(draft, random, false);
  }
  co_return Finding::tiled(draft.placements());
}

/// For Ls of any size, which are too many to list: grows a square around the hole, by an L on a
/// random corner each time.
Task<Solution> grow_at_random(const Problem& problem, Random& random) {
  const int side = problem.rows;
  Solution grown{Outcome::kTiled, Grid<Label>(side, side)};
  Cell corner = problem.holes.front();
  for (int size = 1; size < side; ++size) {
    const auto widen = [&](int& start) {
      return static_cast<int>(random.below(side - size)) < start ? --start : start + size;
    };
    const int row = widen(corner.row);
    const int col = widen(corner.col);
    for (int i = 0; i <= size; ++i) {
      grown.labels[{row, corner.col + i}] = grown.labels[{corner.row + i, col}] = size;
    }
    co_yield kNoEstimate;
  }
  co_return grown;
}

}  // namespace

Task<Solution> sample(Problem problem, std::size_t memory_limit, std::uint64_t seed, double steps) {
  // Scrambled, so that the streams of nearby seeds have nothing in common.
  Random random(Random(seed).next());
  if (problem.kind->pieces == Pieces::kEveryEll) {
    if (problem.bounds().area() * sizeof(Label) > memory_limit) co_return Solution{};
    co_return co_await grow_at_random(problem, random);
  }
  if (!board_fits(problem, memory_limit / 2)) co_return Solution{};
  Puzzle puzzle = puzzle_of(problem, memory_limit);
  Finding first = co_await first_tiling(problem, puzzle);
  if (first.outcome != Outcome::kTiled) co_return solution_of(problem, puzzle, std::move(first));
  puzzle = tightened(std::move(puzzle));

  const bool dominoes = is_plain_dominoes(puzzle);
  bool uniform = false;
  if (dominoes) uniform = co_await has_no_enclosed_hole(puzzle);
  Finding found;
  if (!uniform) found = co_await draw_by_counting(puzzle, random, steps);
  uniform = uniform || found.decided();
  if (!found.decided() && dominoes)
    found = co_await shuffle_dominoes(puzzle, first.placements, random);
  if (!found.decided()) found = co_await disguise(puzzle, std::move(first.placements), random);
  co_yield kNoEstimate;
  Solution solution = solution_of(problem, puzzle, std::move(found));
  solution.uniform = uniform;
  co_return solution;
}

}  // namespace tilewright
