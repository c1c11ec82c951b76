#include "search/fit.hpp"

#include <algorithm>

#include "search/labels.hpp"
#include "search/methods.hpp"
#include "search/solve.hpp"
#include "search/window.hpp"

namespace tilewright {
namespace {

Puzzle with_bare(Puzzle puzzle, int bare) {
  puzzle.stock.back().room = bare;
  return puzzle;
}

Search find_with_bare(const Puzzle& loose, int bare) {
  Puzzle puzzle = with_bare(loose, bare);
  puzzle.memory_limit /= 2;
  co_return co_await find_tiling(puzzle);
}

/// The fewest bare cells, from `least` to `most`, that the quick arguments do not rule out.
Task<int> fewest_conceivable(const Puzzle& loose, int least, int most) {
  while (least < most) {
    const int middle = (least + most) / 2;
    const Puzzle puzzle = with_bare(loose, middle);
    // If the sizes of the pieces round it down to a number that is ruled out, so is this one.
    bool ruled_out = tightened(puzzle).bare() < least;
    if (!ruled_out) {
      const Finding proof = co_await find_obstacle(puzzle);
      ruled_out = proof.decided();
    }
    least = ruled_out ? middle + 1 : least;
    most = ruled_out ? most : middle;
    co_yield kNoEstimate;
  }
  co_return least;
}

/// Stirs until fewer cells are bare.
Search polish(const Puzzle& loose, Placements packing, Random& random) {
  Draft draft(loose);
  co_await draft.place_all(packing);
  for (int saved = 0; saved == 0;) saved = co_await stir(draft, random, true);
  co_return Finding::tiled(draft.placements());
}

}  // namespace

Task<bool> fit_most(Problem problem, std::size_t memory_limit, Grid<Label>& best) {
  if (!board_fits(problem, memory_limit / 16)) co_return false;
  problem.bare = static_cast<int>(problem.bounds().area());
  Puzzle loose = puzzle_of(problem, memory_limit);
  for (Stock& stock : loose.stock) stock.needed = 0;

  Finding found = co_await match_dominoes(loose);
  const bool matched = found.decided();
  if (!matched) found = co_await sweep_and_repair(loose);
  if (found.outcome != Outcome::kTiled) co_return false;

  // Three searches take turns: for as few bare cells as might do, for one fewer than now, and for
  // any gain nearby. The first two raise the bound when they fail.
  Random random(0);
  Placements packing;
  int least = 0;
  int bare = 0;
  int bounded_at = -1;
  std::vector<Search> rivals;
  while (true) {
    const bool improved = found.outcome == Outcome::kTiled;
    if (improved) {
      packing = std::move(found.placements);
      bare = static_cast<int>(
          std::ranges::count(packing, std::ssize(loose.forms()) - 1, &Placement::form));
      best = labels_of(problem, loose, packing);
      co_yield kNoEstimate;
    }
    if (least != bounded_at && !matched) least = co_await fewest_conceivable(loose, least, bare);
    if (matched || least >= bare) co_return true;
    while (rivals.size() < 3) rivals.push_back(find_with_bare(loose, least));
    if (std::exchange(bounded_at, least) != least) rivals[0] = find_with_bare(loose, least);
    if (improved) {
      rivals[1] = find_with_bare(loose, bare - 1);
      rivals[2] = polish(loose, packing, random);
    }
    int turn = 0;
    for (; rivals[turn].advance() || !rivals[turn].result().decided(); turn = (turn + 1) % 3) {
      co_yield kNoEstimate;
    }
    found = std::move(rivals[turn].result());
    if (found.outcome == Outcome::kImpossible) least = turn == 0 ? least + 1 : bare;
  }
}

}  // namespace tilewright
