#include "search/solve.hpp"

#include <algorithm>
#include <array>

#include "construct/construct.hpp"
#include "search/methods.hpp"

namespace tilewright {
namespace {

/// What the board itself and the quick arguments take.
constexpr std::size_t kBytesPerCell = 16;

bool board_fits(const Problem& problem, std::size_t memory_limit) {
  return static_cast<std::size_t>(problem.bounds().area()) <= memory_limit / kBytesPerCell;
}

/// Counts with the first method that suits, sweeping along the longer side.
Task<Count> count_tilings(const Puzzle& puzzle) {
  const bool wide = puzzle.cells.cols > puzzle.cells.rows;
  const Puzzle turned = wide ? transposed(puzzle) : Puzzle{};
  const Puzzle& narrow = wide ? turned : puzzle;
  Count tilings = co_await count_by_bitboard(narrow);
  if (!tilings) tilings = co_await count_by_profile(narrow);
  co_return tilings;
}

/// On a narrow board, a count of 0 comes long before backtracking would end.
Search prove_by_counting(const Puzzle& puzzle) {
  const Count tilings = co_await count_tilings(puzzle);
  if (tilings && tilings->empty()) co_return Finding::exhausted();
  co_return Finding{};
}

/// A quick try, then the search that does not give up. On a board small enough for it to end, it
/// is the best hope, and takes several turns to its rivals' one.
Search cover_to_the_end(const Puzzle& puzzle) {
  const int turns = puzzle.cells.size() <= 400 ? 6 : 1;
  const std::array<Effort, 2> efforts{{{.moves = puzzle.cells.size()}, {.weigh = true}}};
  for (const Effort effort : efforts) {
    Search search = cover(puzzle, effort);
    for (std::int64_t turn = 1; search.advance(); ++turn) {
      if (turn % turns == 0) co_yield kNoEstimate;
    }
    if (search.result().decided()) co_return std::move(search.result());
  }
  co_return Finding{};
}

constexpr std::array kQuickMethods{find_obstacle, match_dominoes};
constexpr std::array kRivalMethods{sweep_and_repair, repeat_block, cover_to_the_end,
                                   prove_by_counting};

Grid<Label> labels_of(const Puzzle& puzzle, const std::vector<Placement>& placements) {
  Grid<int> form_at(puzzle.cells.rows, puzzle.cells.cols, -1);
  for (const auto& [form, anchor] : placements) form_at[anchor] = form;
  Grid<Label> labels(form_at.rows, form_at.cols);
  Label label = 0;
  for (int at = 0; at < form_at.size(); ++at) {
    if (form_at.values[at] < 0) continue;
    ++label;
    for (const Cell offset : puzzle.forms()[form_at.values[at]].cells)
      labels[labels.cell(at) + offset] = label;
  }
  return labels;
}

}  // namespace

Search find_tiling(const Puzzle& puzzle) {
  for (const auto method : kQuickMethods) {
    Search search = method(puzzle);
    while (search.advance()) co_yield search.fraction();
    if (search.result().decided()) co_return std::move(search.result());
  }
  Puzzle shared = puzzle;
  shared.memory_limit /= kRivalMethods.size();
  std::vector<Search> rivals;
  rivals.reserve(kRivalMethods.size());
  for (const auto method : kRivalMethods) rivals.push_back(method(shared));
  for (bool running = true; running;) {
    running = false;
    for (Search& rival : rivals) {
      running = rival.advance() || running;
      if (rival.result().decided()) co_return std::move(rival.result());
    }
    co_yield rivals.front().fraction();
  }
  // With the memory, cover would have decided.
  co_return Finding{Outcome::kOutOfMemory};
}

Task<Solution> solve(Problem problem, std::size_t memory_limit) {
  if (!board_fits(problem, memory_limit)) co_return Solution{};
  const Puzzle puzzle = puzzle_of(problem, memory_limit);
  Finding found = co_await find_tiling(puzzle);
  Solution solution{found.outcome, {}, std::move(found.obstacle)};
  if (found.outcome == Outcome::kTiled) solution.labels = labels_of(puzzle, found.placements);
  co_return solution;
}

Task<Count> count(Problem problem, std::size_t memory_limit) {
  if (has_construction(problem) && !construction_of(problem)) co_return Natural{};
  if (!board_fits(problem, memory_limit)) co_return Count{};
  if (has_construction(problem) && problem.cols > problem.rows) {
    // These pieces turn freely, and their boards are too large to turn cell by cell in one slice.
    std::swap(problem.rows, problem.cols);
    for (Cell& hole : problem.holes) hole = transposed(hole);
  }
  const Puzzle puzzle = puzzle_of(problem, memory_limit);
  if (!has_construction(problem)) {
    Search proof = find_obstacle(puzzle);
    while (proof.advance()) co_yield kNoEstimate;
    if (proof.result().decided()) co_return Natural{};
  }
  co_return co_await count_tilings(puzzle);
}

}  // namespace tilewright
