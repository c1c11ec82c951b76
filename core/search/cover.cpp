#include <algorithm>
#include <numeric>
#include <random>

#include "search/exact_cover.hpp"
#include "search/methods.hpp"
#include "search/weights.hpp"

namespace tilewright {
namespace {

/// Indexing more than this at once would hold up a page, and such a search would never end.
constexpr std::size_t kMostEntries = std::size_t{1} << 22;
constexpr std::size_t kBytesPerEntry = 24;
constexpr std::size_t kMostEntriesWeighed = std::size_t{1} << 18;
constexpr int kWeighingRounds = 200;
constexpr std::int64_t kMostDeadEnds = 1 << 17;

/// An item for each cell, then one for each piece.
std::vector<ExactCover::Item> items_of(const Puzzle& puzzle) {
  std::vector<ExactCover::Item> items;
  for (int at = 0; at < puzzle.cells.size(); ++at) {
    // Working outwards from one corner keeps the edge short, so that dead ends recur.
    const auto [row, col] = puzzle.cells.cell(at);
    items.push_back({puzzle.cells.values[at] == Role::kRequired ? 1 : 0, 1, row + col});
  }
  for (const auto [needed, exact] : puzzle.stock) {
    items.push_back({puzzle.must_use_stock ? needed : 0, exact ? needed : INT32_MAX});
  }
  return items;
}

/// Adds the placements on one anchor that cover a required cell.
void add_options(const Puzzle& puzzle, Cell anchor, ExactCover& matrix,
                 std::vector<Placement>& options) {
  std::vector<int> items;
  for (int i = 0; i < std::ssize(puzzle.forms()); ++i) {
    const Form& form = puzzle.forms()[i];
    const Stock stock = puzzle.stock[form.piece];
    if (!stock.available() || !puzzle.fits(form, anchor)) continue;
    items.clear();
    bool useful = false;
    for (const Cell offset : form.cells) {
      items.push_back(puzzle.cells.index(anchor + offset));
      useful = useful || puzzle.cells.values[items.back()] == Role::kRequired;
    }
    if (!useful) continue;
    if (stock.needed > 0) items.push_back(puzzle.cells.size() + form.piece);
    matrix.add_option(items);
    options.push_back({i, anchor});
  }
}

std::vector<int> shuffled(int count, std::uint32_t seed) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  // Not std::shuffle, whose result differs between standard libraries.
  std::minstd_rand random(seed);
  for (int i = 1; i < count && seed != 0; ++i) std::swap(order[i], order[random() % (i + 1)]);
  return order;
}

/// Pieces that must be used come first, while there is still room for them.
std::vector<int> needed_first(const Puzzle& puzzle, const std::vector<Placement>& options,
                              const std::vector<int>& preferred) {
  std::vector<int> order;
  for (const bool needed : {true, false}) {
    for (const int option : preferred) {
      const int piece = puzzle.forms()[options[option].form].piece;
      if ((puzzle.stock[piece].needed > 0) == needed) order.push_back(option);
    }
  }
  return order;
}

}  // namespace

Search cover(const Puzzle& puzzle, Effort effort) {
  const std::size_t most_entries = std::min(kMostEntries, puzzle.memory_limit / kBytesPerEntry);
  if (puzzle.cells.values.size() > most_entries) co_return Finding{Outcome::kOutOfMemory};
  ExactCover matrix(items_of(puzzle));
  std::vector<Placement> options;
  Pace pace;
  for (int at = 0; at < puzzle.cells.size(); ++at) {
    if (puzzle.cells.values[at] == Role::kClosed) continue;
    const std::size_t before = matrix.entries();
    add_options(puzzle, puzzle.cells.cell(at), matrix, options);
    if (matrix.entries() > most_entries) co_return Finding{Outcome::kOutOfMemory};
    const auto work = static_cast<std::int64_t>(matrix.entries() - before + puzzle.forms().size());
    if (pace.due(8 * work)) co_yield kNoEstimate;
  }
  std::vector<int> order = shuffled(matrix.option_count(), effort.seed);
  if (effort.weigh && matrix.entries() <= kMostEntriesWeighed) {
    Weights weights(matrix);
    for (int round = 0; round < kWeighingRounds; ++round) {
      weights.refine();
      if (pace.due(2 * static_cast<std::int64_t>(matrix.entries()))) co_yield kNoEstimate;
    }
    order = weights.heaviest_first();
  }
  matrix.start(
      needed_first(puzzle, options, order),
      std::min(static_cast<std::size_t>(std::min(effort.moves, kMostDeadEnds)), most_entries / 4));

  for (std::int64_t moves = 0; moves < effort.moves; ++moves) {
    const ExactCover::State state = matrix.move();
    if (state == ExactCover::State::kExhausted) co_return Finding::exhausted();
    if (state == ExactCover::State::kSolved) {
      Finding found{Outcome::kTiled};
      for (const int option : matrix.chosen()) found.placements.push_back(options[option]);
      co_return found;
    }
    if (pace.due(matrix.take_work())) co_yield kNoEstimate;
  }
  co_return Finding{};
}

}  // namespace tilewright
