#include <algorithm>

#include "search/exact_cover.hpp"
#include "search/methods.hpp"
#include "search/weights.hpp"

namespace tilewright {
namespace {

/// Indexing more than this at once would hold up a page, and such a search would never end.
constexpr std::size_t kMostEntries = std::size_t{1} << 22;
constexpr std::size_t kBytesPerEntry = 24;
constexpr std::size_t kMostEntriesWeighed = std::size_t{1} << 17;
constexpr int kLast = 1 << 26;
constexpr int kWeighingRounds = 200;
constexpr std::int64_t kMostDeadEnds = 1 << 17;

/// An item for each cell, then one for each piece.
std::vector<ExactCover::Item> items_of(const Puzzle& puzzle, bool listing) {
  std::vector<ExactCover::Item> items;
  items.reserve(puzzle.cells.size() + puzzle.stock.size());
  for (int at = 0; at < puzzle.cells.size(); ++at) {
    // Working outwards from one corner keeps the edge short, so that dead ends recur.
    const auto [row, col] = puzzle.cells.cell(at);
    items.push_back({puzzle.cells.values[at] == Role::kRequired ? 1 : 0, 1, row + col});
  }
  for (const auto [needed, room] : puzzle.stock) {
    items.push_back({puzzle.must_use_stock ? needed : 0, room, listing && room > 1 ? kLast : 0});
  }
  return items;
}

/// Adds the placements on one anchor that cover a required cell.
void add_options(const Puzzle& puzzle, Cell anchor, ExactCover& matrix, Placements& options) {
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
    if (stock.is_counted()) items.push_back(puzzle.cells.size() + form.piece);
    matrix.add_option(items);
    options.push_back({i, anchor});
  }
}

/// The options in the order in which to try them: pieces that must be used first, while there is
/// still room for them, and blanks last.
Task<std::vector<int>> order_of(const Puzzle& puzzle, const ExactCover& matrix,
                                const Placements& options, Effort effort) {
  Pace pace;
  std::vector<int> preferred;
  preferred.reserve(options.size());
  Random random(effort.seed);
  for (int option = 0; option < matrix.option_count(); ++option) {
    preferred.push_back(option);
    if (effort.seed != 0) std::swap(preferred.back(), preferred[random.next() % (option + 1)]);
    if (pace.due(2)) co_yield kNoEstimate;
  }
  if (effort.weigh && matrix.entries() <= kMostEntriesWeighed) {
    Weights weights(matrix);
    for (int round = 0; round < kWeighingRounds; ++round) {
      weights.refine();
      if (pace.due(2 * static_cast<std::int64_t>(matrix.entries()))) co_yield kNoEstimate;
    }
    preferred = weights.heaviest_first();
  }
  std::vector<int> order;
  order.reserve(options.size());
  for (int rank = 0; rank < 3; ++rank) {
    for (const int option : preferred) {
      const Form& form = puzzle.forms()[options[option].form];
      const int unneeded = puzzle.stock[form.piece].needed == 0 ? 1 : 0;
      if ((form.blank ? 2 : unneeded) == rank) order.push_back(option);
      if (pace.due(2)) co_yield kNoEstimate;
    }
  }
  co_return order;
}

}  // namespace

Search cover(const Puzzle& puzzle, Effort effort, Placements* each) {
  const std::size_t most_entries = std::min(kMostEntries, puzzle.memory_limit / kBytesPerEntry);
  if (puzzle.cells.values.size() > most_entries) co_return Finding{Outcome::kOutOfMemory};
  ExactCover matrix(items_of(puzzle, each != nullptr));
  Placements options;
  const std::size_t open = puzzle.required_cells();
  std::size_t entries = 0;
  for (const Form& form : puzzle.forms()) {
    entries = std::min(entries + open * (form.size() + 1), most_entries);
  }
  matrix.reserve(entries);
  options.reserve(std::min(open * puzzle.forms().size(), entries / 2));
  Pace pace;
  for (int at = 0; at < puzzle.cells.size(); ++at) {
    if (puzzle.cells.values[at] == Role::kClosed) continue;
    const std::size_t before = matrix.entries();
    add_options(puzzle, puzzle.cells.cell(at), matrix, options);
    if (matrix.entries() > most_entries) co_return Finding{Outcome::kOutOfMemory};
    const auto work = static_cast<std::int64_t>(matrix.entries() - before + puzzle.forms().size());
    if (pace.due(8 * work)) co_yield kNoEstimate;
  }
  const std::vector<int> order = co_await order_of(puzzle, matrix, options, effort);
  const auto dead_ends = static_cast<std::size_t>(std::min(effort.moves, kMostDeadEnds));
  co_await matrix.start(order, std::min(dead_ends, most_entries / 4));

  for (std::int64_t moves = 0; moves < effort.moves; ++moves) {
    const ExactCover::State state = matrix.move();
    if (state == ExactCover::State::kExhausted) co_return Finding::exhausted();
    if (state == ExactCover::State::kSolved) {
      Placements tiling;
      for (const int option : matrix.chosen()) tiling.push_back(options[option]);
      if (each == nullptr) co_return Finding::tiled(std::move(tiling));
      *each = std::move(tiling);
      co_yield kNoEstimate;
    }
    if (pace.due(matrix.take_work())) co_yield kNoEstimate;
  }
  co_return Finding{};
}

}  // namespace tilewright
