#include "search/hint.hpp"

#include <algorithm>

#include "construct/construct.hpp"
#include "search/draft.hpp"
#include "search/labels.hpp"
#include "search/solve.hpp"

namespace tilewright {
namespace {

// The side questions get few turns, so that the answer to the main one is not kept waiting.
constexpr int kTurnsPerQuestion = 300;
constexpr int kMostProofMoves = 8;

using Moves = std::span<const Placement>;

Puzzle after(const Puzzle& puzzle, Moves moves) {
  Draft draft(puzzle);
  for (const Placement move : moves) draft.place(move);
  return draft.rest();
}

/// The moves of the construction that still fit, in its order.
Placements fitting(const Puzzle& rest, Moves proof) {
  Placements moves;
  for (const Placement move : proof) {
    if (rest.fits(rest.forms()[move.form], move.anchor)) moves.push_back(move);
  }
  return moves;
}

/// A completion of `rest`: the remainder of the construction if that is one, else by search.
Search complete(Puzzle rest, Moves proof, int turns) {
  Finding by_proof{Outcome::kTiled, fitting(rest, proof)};
  if (!proof.empty() && after(rest, by_proof.placements).required_cells() == 0) co_return by_proof;
  Search search = find_tiling(rest);
  while (search.advance()) {
    if (--turns == 0) co_return Finding{};
    co_yield kNoEstimate;
  }
  co_return std::move(search.result());
}

Task<Placement> choose_move(const Puzzle& rest, Moves proof, Moves completion) {
  int questions = 0;
  const Placements preferred = fitting(rest, proof);
  for (const Placement& move : preferred) {
    if (std::ranges::count(completion, move) > 0) co_return move;
    if (++questions > kMostProofMoves) continue;
    Search search = complete(after(rest, Moves(&move, 1)), proof, kTurnsPerQuestion);
    while (search.advance()) co_yield kNoEstimate;
    if (search.result().outcome == Outcome::kTiled) co_return move;
  }
  co_return completion.front();
}

/// A position that can be finished still can with its last piece lifted, so bisection applies.
Task<int> count_take_back(const Puzzle& puzzle, Moves proof, Moves played) {
  int good = -1;
  int bad = static_cast<int>(played.size());
  bool start_impossible = played.empty();
  for (int kept = bad - 1; good + 1 < bad; kept = (good + bad) / 2) {
    Search search = complete(after(puzzle, played.first(kept)), proof, kTurnsPerQuestion);
    while (search.advance()) co_yield kNoEstimate;
    (search.result().outcome == Outcome::kTiled ? good : bad) = kept;
    start_impossible = kept == 0 && search.result().outcome == Outcome::kImpossible;
  }
  if (start_impossible) co_return -1;
  co_return good < 0 ? 0 : static_cast<int>(played.size()) - good;
}

}  // namespace

Task<Hint> hint(Problem problem, Grid<Label> position, std::size_t memory_limit) {
  const Puzzle puzzle = puzzle_of(problem, memory_limit);
  Placements proof;
  if (has_construction(problem)) {
    const auto tiling = construct(problem);
    if (!tiling) {
      Hint hopeless{Outcome::kImpossible, {}, tiling.failure(), -1};
      co_return hopeless;
    }
    proof = placements_in(puzzle, *tiling);
  }
  const Placements played = placements_in(puzzle, position);
  const Puzzle rest = after(puzzle, played);

  Finding found = co_await complete(rest, proof, INT32_MAX);
  Hint advice{found.outcome, {}, std::move(found.obstacle)};
  if (found.outcome == Outcome::kImpossible) {
    advice.take_back = co_await count_take_back(puzzle, proof, played);
    co_return advice;
  }
  std::erase_if(found.placements, [&](Placement move) { return puzzle.forms()[move.form].blank; });
  if (!found.placements.empty()) {
    const auto [form, anchor] = co_await choose_move(rest, proof, found.placements);
    for (const Cell offset : puzzle.forms()[form].cells) advice.cells.push_back(anchor + offset);
  }
  co_return advice;
}

}  // namespace tilewright
