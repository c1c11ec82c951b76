#include "search/count.hpp"

#include <algorithm>

#include "check/check.hpp"
#include "construct/construct.hpp"
#include "search/labels.hpp"
#include "search/list.hpp"
#include "search/methods.hpp"

namespace tilewright {
namespace {

/// Up to this width the profile has so few states that it beats the determinant.
constexpr int kNarrowForDominoes = 6;

/// With the first method that suits and has the memory.
Task<Count> count_narrow(const Puzzle& puzzle) {
  Count tilings;
  if (puzzle.cells.cols > kNarrowForDominoes) tilings = co_await count_dominoes(puzzle);
  if (!tilings && !prefers_bitboard(puzzle)) tilings = co_await count_by_profile(puzzle);
  if (!tilings) tilings = co_await walk_bitboard(puzzle);
  co_return tilings;
}

/// Whether one of the images of a tiling is a tiling too, and sorts before it.
bool has_earlier_image(const Problem& problem, const Grid<Label>& labels,
                       const std::vector<Symmetry>& symmetries) {
  for (const Symmetry& symmetry : symmetries) {
    Grid<Label> image(labels.rows, labels.cols);
    for (int at = 0; at < labels.size(); ++at) {
      if (labels.values[at] != 0) image[symmetry.apply(labels.cell(at))] = labels.values[at];
    }
    renumber(image);
    if (image.values >= labels.values) continue;
    Labelling answer(std::move(image));
    Verdict verdict;
    check(problem, answer, verdict);
    if (verdict.ok()) return true;
  }
  return false;
}

/// For symmetries that make tilings of only some tilings, where Burnside's lemma does not hold.
Task<Count> count_first_images(const Problem& problem, const std::vector<Symmetry>& symmetries,
                               std::size_t memory_limit) {
  Grid<Label> each;
  Task<bool> listing = list(problem, memory_limit, each);
  Natural total;
  while (listing.advance()) {
    if (each.size() > 0 && !has_earlier_image(problem, each, symmetries)) multiply_add(total, 1, 1);
    each = {};
    co_yield kNoEstimate;
  }
  if (!listing.result()) co_return Count{};
  co_return total;
}

}  // namespace

Task<Count> count(Problem problem, std::size_t memory_limit) {
  if (has_construction(problem) && !construction_of(problem)) co_return Natural{};
  if (!board_fits(problem, memory_limit)) co_return Count{};
  Puzzle puzzle = puzzle_of(problem, memory_limit);
  if (!has_construction(problem)) {
    const Finding proof = co_await find_obstacle(puzzle);
    if (proof.decided()) co_return Natural{};
    puzzle = tightened(std::move(puzzle));
  }
  const Narrowed narrow = co_await narrowed(puzzle);
  co_return co_await count_narrow(narrow.puzzle);
}

Task<Count> count_up_to_symmetry(Problem problem, std::size_t memory_limit) {
  if (!board_fits(problem, memory_limit)) co_return co_await count(problem, memory_limit);
  Problem empty = problem;
  empty.placed.clear();
  const Puzzle puzzle = tightened(puzzle_of(empty, memory_limit));
  std::vector<Symmetry> symmetries = co_await symmetries_of(puzzle);
  // One that turns no piece into a piece makes no tiling into another.
  std::erase_if(symmetries, [&](const Symmetry& symmetry) {
    return symmetry.bits != 0 && std::ranges::all_of(symmetry.images, [&](int form) {
             return form < 0 || puzzle.forms()[form].blank;
           });
  });
  if (symmetries.size() > 1 &&
      (!problem.placed.empty() || !std::ranges::all_of(symmetries, &Symmetry::keeps_stock))) {
    co_return co_await count_first_images(problem, symmetries, memory_limit);
  }
  // Burnside's lemma: the mean number of tilings that a symmetry leaves as they are.
  Count total = co_await count(problem, memory_limit);
  if (!total || total->empty() || symmetries.size() == 1) co_return total;
  const Narrowed narrow = co_await narrowed(puzzle);
  symmetries = co_await symmetries_of(narrow.puzzle);
  int order = 1;
  for (const Symmetry& symmetry : symmetries) {
    if (symmetry.bits == 0 || !symmetry.keeps_stock) continue;
    const Count unchanged = co_await count_by_profile(narrow.puzzle, &symmetry);
    if (!unchanged) co_return Count{};
    add(*total, *unchanged);
    ++order;
  }
  for (; order > 1; order /= 2) halve(*total);
  co_return total;
}

}  // namespace tilewright
