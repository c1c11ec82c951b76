#include "search/methods.hpp"
#include "search/regions.hpp"

// Two dominoes side by side fill a 2 x 2 square, and can be turned. Doing so raises or lowers the
// tiling's height function, by the colour of the square. Giving every square the same coin in two
// tilings keeps the higher one higher. So once the highest and the lowest tiling have been led to
// the same place, every tiling has, and that place is uniform (Propp and Wilson, 1996).

namespace tilewright {
namespace {

using Bits = std::uint64_t;

/// A bit on the first cell of each domino. A row's columns are dealt out over an even number of
/// words, so that the 64 squares of a word have one colour and can turn at once.
class Dominoes {
 public:
  Dominoes(const Puzzle& puzzle, const Placements& tiling)
      : words_((puzzle.cells.cols + 127) / 128 * 2),
        flat_(std::size_t{1} * puzzle.cells.rows * words_),
        upright_(flat_) {
    for (const auto& [form, anchor] : tiling) {
      (puzzle.forms()[form].bounds.rows == 1 ? flat_ : upright_)[word_of(anchor)] |= bit_of(anchor);
    }
  }

  int size() const { return static_cast<int>(flat_.size()); }
  bool operator==(const Dominoes& other) const { return flat_ == other.flat_; }

  /// Lays every pair flat or upright, as its coin says: first one colour, then the other. Without
  /// coins, all go `up` or all go down. False if none has turned.
  [[gnu::noinline]] bool sweep(Random* coins, bool up) {
    Bits turned = 0;
    Random random = coins == nullptr ? Random(0) : *coins;
    const int words = words_;
    for (int colour = 0; colour < 2; ++colour) {
      const Bits always = (colour == 0) == up ? ~Bits{0} : 0;
      Bits* flat = flat_.data();
      Bits* upright = upright_.data();
      for (int row = 1, rows = size() / words; row < rows; ++row, flat += words, upright += words) {
        for (int word = (row + colour) % 2; word < words; word += 2) {
          const int wraps = word + 1 == words ? 1 : 0;
          Bits& beside = upright[wraps == 1 ? 0 : word + 1];
          const Bits coin = coins == nullptr ? always : random.next();
          const Bits turning =
              (flat[word] & flat[word + words] & ~coin) | (upright[word] & beside >> wraps & coin);
          flat[word] ^= turning;
          flat[word + words] ^= turning;
          upright[word] ^= turning;
          beside ^= turning << wraps;
          turned |= turning;
        }
      }
    }
    if (coins != nullptr) *coins = random;
    return turned != 0;
  }

  Placements placements(const Puzzle& puzzle) const {
    const int flat_form = puzzle.forms()[0].bounds.rows == 1 ? 0 : 1;
    Placements tiling;
    for (Cell at; at.row < puzzle.cells.rows; ++at.row) {
      for (at.col = 0; at.col < puzzle.cells.cols; ++at.col) {
        const bool flat = (flat_[word_of(at)] & bit_of(at)) != 0;
        if (flat || (upright_[word_of(at)] & bit_of(at)) != 0) {
          tiling.push_back({flat ? flat_form : 1 - flat_form, at});
        }
      }
    }
    return tiling;
  }

 private:
  int word_of(Cell cell) const { return cell.row * words_ + cell.col % words_; }
  Bits bit_of(Cell cell) const { return Bits{1} << cell.col / words_; }

  int words_;
  std::vector<Bits> flat_;
  std::vector<Bits> upright_;
};

}  // namespace

Search shuffle_dominoes(const Puzzle& puzzle, const Placements& tiling, Random& random) {
  Pace pace;
  std::vector<Dominoes> extremes(2, Dominoes(puzzle, tiling));
  const int work = 4 * extremes[0].size() + 16;
  for (int i = 0; i < 2; ++i) {
    while (extremes[i].sweep(nullptr, i == 0)) {
      if (pace.due(work)) co_yield kNoEstimate;
    }
  }
  // Each round starts twice as far in the past, and then meets the same coins as before.
  for (std::vector<std::uint64_t> seeds{random.next()};; seeds.push_back(random.next())) {
    std::vector<Dominoes> ends = extremes;
    for (std::size_t age = seeds.size(); age-- > 0;) {
      for (Dominoes& end : ends) {
        Random coins(seeds[age]);
        for (std::int64_t sweeps = std::int64_t{4} << age; sweeps > 0; --sweeps) {
          end.sweep(&coins, false);
          if (pace.due(work)) co_yield kNoEstimate;
        }
      }
      if (ends.size() == 2 && ends[0] == ends[1]) ends.pop_back();
    }
    if (ends.size() == 1) co_return Finding::tiled(ends[0].placements(puzzle));
  }
}

/// By Euler's formula: every face between the open cells must be a 2 x 2 square.
Task<bool> has_no_enclosed_hole(const Puzzle& puzzle) {
  const Regions regions = co_await regions_of(puzzle);
  int holes = regions.size();
  Pace pace;
  for (const Cell cell : regions.cells) {
    const auto open = [&](Cell step) {
      return puzzle.cells.holds(cell + step, Role::kRequired) ? 1 : 0;
    };
    holes += open({0, 1}) + open({1, 0}) - open({0, 1}) * open({1, 0}) * open({1, 1}) - 1;
    if (pace.due(8)) co_yield kNoEstimate;
  }
  co_return holes == 0;
}

}  // namespace tilewright
