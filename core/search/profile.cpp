#include <algorithm>
#include <array>
#include <bit>

#include "search/methods.hpp"
#include "search/state_counts.hpp"

namespace tilewright {
namespace {

/// A state is a bit for each cell from the current one on that is already covered, followed by a
/// counter for each counted piece: its room if that is limited, and else its need.
///
/// Under a symmetry a move lays a piece together with its images, and of cells that are each
/// other's images only the first has a say.
class Profile {
 public:
  Profile(const Puzzle& puzzle, const Symmetry* symmetry) : puzzle_(puzzle), symmetry_(symmetry) {
    for (const Form& form : puzzle.forms()) {
      if (form.bounds.rows > puzzle.cells.rows || form.bounds.cols > puzzle.cells.cols) continue;
      const int side = std::max(form.bounds.rows, form.bounds.cols);
      const Cell farthest = symmetry == nullptr ? form.cells.back() : Cell{side, 0};
      edge_words_ = std::max(edge_words_, puzzle.cells.index(farthest) / 64 + 1);
    }
    start_.resize(edge_words_);
    int used_bits = 64;
    for (const Stock stock : puzzle.stock) {
      const bool limited = stock.room != Stock::kAny;
      const auto first = static_cast<Digit>(limited ? stock.room : stock.needed);
      const int bits = static_cast<int>(std::bit_width(first));
      Counter& counter = counters_.emplace_back();
      if (bits == 0) continue;
      if (used_bits + bits > 64) {
        start_.push_back(0);
        used_bits = 0;
      }
      const Digit one = Digit{1} << used_bits;
      counter = {key_words() - 1, limited, one, ((Digit{1} << bits) - 1) * one,
                 (first - stock.needed) * one};
      start_.back() |= first * one;
      used_bits += bits;
    }
    next_ = start_;
  }

  int key_words() const { return static_cast<int>(start_.size()); }

  StateCounts start() const {
    StateCounts states(key_words());
    const Digit one = 1;
    states.reset(1);
    states.make_room(1);
    states.add(start_.data(), &one, 1);
    return states;
  }

  /// One for each cell, and a last one that gathers the finished states under the key 0.
  int steps() const { return puzzle_.cells.size() + 1; }

  /// The most states that one state leads to, in the current step.
  std::size_t branching() const { return moves_.size() + 1; }

  void move_to(int step) {
    moves_.clear();
    masks_.clear();
    last_ = step == puzzle_.cells.size();
    if (last_) return;
    const Cell cell = puzzle_.cells.cell(step);
    closed_ = puzzle_.cells[cell] == Role::kClosed || orbit_of(cell).first != step;
    for (int i = 0; i < std::ssize(puzzle_.forms()) && !closed_; ++i) {
      const Form& form = puzzle_.forms()[i];
      if (!puzzle_.stock[form.piece].available()) continue;
      for (int part = 0; part < (symmetry_ == nullptr ? 1 : form.size()); ++part) {
        const Cell anchor = cell - form.cells[part];
        if (puzzle_.fits(form, anchor)) add_move({i, anchor}, step);
      }
    }
  }

  /// Calls visit(next, form) for each state that follows `key`. The form is -1 if none is laid.
  template <class Visit>
  void follow(const Digit* key, Visit visit) {
    const bool passing = last_ || closed_ || (key[0] & 1) != 0;
    const Digit* mask = masks_.data();
    for (std::size_t i = 0; i < (passing ? 1 : moves_.size());
         ++i, mask += passing ? 0 : edge_words_) {
      if (passing ? pass(key) : lay(key, mask, moves_[i])) {
        visit(next_.data(), passing ? -1 : moves_[i].form);
      }
    }
  }

 private:
  struct Counter {
    int word = 0;
    bool limited = false;
    Digit one = 0;
    Digit mask = 0;
    Digit enough = 0;  // At or below this, the need is met.
  };

  struct Move {
    int form = 0;
    int counted = 0;
    std::array<const Counter*, 4> counters{};
  };

  /// The index of the first of a cell's images, and how many there are.
  std::pair<int, int> orbit_of(Cell cell) const {
    std::pair orbit{puzzle_.cells.index(cell), 1};
    if (symmetry_ == nullptr) return orbit;
    for (Cell image = symmetry_->apply(cell); image != cell; image = symmetry_->apply(image)) {
      orbit = {std::min(orbit.first, puzzle_.cells.index(image)), orbit.second + 1};
    }
    return orbit;
  }

  /// Unless the placement covers an earlier cell, or overlaps one of its own images.
  void add_move(Placement placement, int step) {
    const Form& form = puzzle_.forms()[placement.form];
    masks_.resize((moves_.size() + 1) * edge_words_);
    Digit* mask = &masks_[moves_.size() * edge_words_];
    std::fill_n(mask, edge_words_, 0);
    int covered = 0;
    for (const Cell offset : form.cells) {
      const auto [first, images] = orbit_of(placement.anchor + offset);
      if (first < step) return;
      const Digit bit = Digit{1} << (first - step) % 64;
      if ((mask[(first - step) / 64] & bit) == 0) covered += images;
      mask[(first - step) / 64] |= bit;
    }
    Move move{placement.form};
    Placement image = placement;
    do {
      const Counter& counter = counters_[puzzle_.forms()[image.form].piece];
      if (counter.one != 0) move.counters[move.counted++] = &counter;
      covered -= form.size();
      if (symmetry_ != nullptr) image = symmetry_->apply(puzzle_, image);
    } while (image != placement);
    if (covered == 0) moves_.push_back(move);
  }

  bool pass(const Digit* key) {
    shift(key, key);
    if (!last_) return true;
    std::ranges::fill(next_, 0);
    return std::ranges::all_of(counters_, [&](const Counter& counter) {
      return (key[counter.word] & counter.mask) <= counter.enough;
    });
  }

  bool lay(const Digit* key, const Digit* mask, const Move& move) {
    Digit shared = 0;
    for (int i = 0; i < edge_words_; ++i) shared |= key[i] & mask[i];
    if (shared != 0) return false;
    shift(key, mask);
    for (int i = 0; i < move.counted; ++i) {
      const Counter& counter = *move.counters[i];
      if ((next_[counter.word] & counter.mask) != 0) {
        next_[counter.word] -= counter.one;
      } else if (counter.limited) {
        return false;
      }
    }
    return true;
  }

  void shift(const Digit* key, const Digit* mask) {
    Digit carried = 0;
    for (int i = edge_words_ - 1; i >= 0; --i) {
      const Digit covered = key[i] | mask[i];
      next_[i] = covered >> 1 | carried;
      carried = covered << 63;
    }
    for (int i = edge_words_; i < key_words(); ++i) next_[i] = key[i];
  }

  const Puzzle& puzzle_;
  const Symmetry* symmetry_;
  int edge_words_ = 1;
  std::vector<Counter> counters_;
  std::vector<Digit> start_;
  std::vector<Digit> next_;
  std::vector<Move> moves_;
  std::vector<Digit> masks_;  // edge_words_ for each move.
  bool closed_ = false;
  bool last_ = false;
  Pace pace_;

  friend Task<bool> carry(Profile& profile, int step, const StateCounts& from, StateCounts& to,
                          std::size_t memory);
};

/// Carries the states over one step. False if that takes more memory.
Task<bool> carry(Profile& profile, int step, const StateCounts& from, StateCounts& to,
                 std::size_t memory) {
  const double done = 1.0 * step / profile.steps();
  profile.move_to(step);
  to.reset(from.count_words() + (from.nearly_full() ? 1 : 0));
  const std::size_t work = profile.branching() * (profile.key_words() + to.count_words() + 2);
  const std::size_t batch = Pace::kStride / 4 / work + 1;
  const auto carry_batch = [&](std::size_t begin, std::size_t end) __attribute__((noinline)) {
    for (std::size_t i = begin; i < end; ++i) {
      profile.follow(from.key(i), [&](const Digit* next, int /*form*/) {
        to.add(next, from.count(i), from.count_words());
      });
    }
  };
  for (std::size_t begin = 0; begin < from.size(); begin += batch) {
    const std::size_t end = std::min(begin + batch, from.size());
    const std::size_t more = (end - begin) * profile.branching();
    if (from.bytes(0) + to.bytes(more) > memory) co_return false;
    while (!to.make_room(more)) co_yield done;
    carry_batch(begin, end);
    const std::size_t spent = (end - begin + 4) * work + profile.puzzle_.forms().size();
    if (profile.pace_.due(static_cast<std::int64_t>(spent))) co_yield done;
  }
  co_return true;
}

Natural total_of(const StateCounts& finished) {
  if (finished.size() == 0) return {};
  return {finished.count(0), finished.count(0) + finished.count_words()};
}

/// The states before one step.
struct Layer {
  int step;
  StateCounts states;
  std::size_t bytes_before;  // Of the layers that are kept below it.
};

/// Whether to hold on to the latest layer on the way to `goal`. The others are worked out again
/// when they are needed, so as many are kept as would fill half of the memory that is left.
bool is_worth_keeping(const std::vector<Layer>& layers, int goal, std::size_t memory_limit) {
  constexpr double kAmple = 64 << 20;
  const Layer& latest = layers.back();
  const auto bytes = static_cast<double>(latest.states.bytes(0));
  const double left = std::min(static_cast<double>(memory_limit) - 6 * bytes, kAmple + 32 * bytes) -
                      static_cast<double>(latest.bytes_before);
  return (latest.step - layers[layers.size() - 2].step) * left >= 2 * (goal - latest.step) * bytes;
}

/// The `rank`th way to reach a state.
struct Way {
  std::vector<Digit> key;
  Natural rank;
  int form = -1;  // Of the latest step back.

  /// Steps back to state `i`, if the way leads through it.
  bool retreat(Profile& profile, const StateCounts& states, std::size_t i) {
    if ((states.key(i)[0] >> 1 & ~key[0]) != 0) return false;  // A covered cell stays covered.
    bool found = false;
    profile.follow(states.key(i), [&](const Digit* next, int laid) {
      if (found || !std::equal(key.begin(), key.end(), next)) return;
      found = !try_subtract(rank, {states.count(i), states.count(i) + states.count_words()});
      form = laid;
    });
    if (found) std::copy_n(states.key(i), key.size(), key.begin());
    return found;
  }
};

}  // namespace

Task<Count> count_by_profile(const Puzzle& puzzle, const Symmetry* symmetry) {
  Profile profile(puzzle, symmetry);
  StateCounts from = profile.start();
  StateCounts to(profile.key_words());
  for (int step = 0; step < profile.steps() && from.size() > 0; ++step) {
    const bool fitted = co_await carry(profile, step, from, to, puzzle.memory_limit);
    if (!fitted) co_return Count{};
    from.swap_entries(to);
  }
  co_return total_of(from);
}

Search draw_by_profile(const Puzzle& puzzle, Random& random, double steps) {
  Profile profile(puzzle, nullptr);
  std::vector<Layer> layers;
  layers.push_back({0, profile.start(), 0});
  StateCounts next(profile.key_words());
  Way way{std::vector<Digit>(profile.key_words()), {}};
  Placements tiling;
  Pace pace;
  for (int goal = profile.steps(); goal >= 0; --goal, layers.pop_back()) {
    for (const int from = layers.back().step; layers.back().step < goal;) {
      const auto& [step, states, held] = layers.back();
      const double cost = (profile.key_words() + states.count_words() + 8) / 20.0;
      if (cost * static_cast<double>(states.size()) * (goal - step) > steps) co_return Finding{};
      const bool fitted = co_await carry(profile, step, states, next,
                                         puzzle.memory_limit - std::min(held, puzzle.memory_limit));
      if (!fitted) co_return Finding{Outcome::kOutOfMemory};
      if (next.size() == 0) co_return Finding::exhausted();
      if (step == from || is_worth_keeping(layers, goal, puzzle.memory_limit)) {
        layers.push_back({step, StateCounts(profile.key_words()), held + states.bytes(0)});
      }
      layers.back().states.swap_entries(next);
      ++layers.back().step;
    }
    const StateCounts& states = layers.back().states;
    if (goal == profile.steps()) {
      way.rank = random_below(total_of(states), random);
      continue;
    }
    profile.move_to(goal);
    for (std::size_t i = 0; !way.retreat(profile, states, i); ++i) {
      if (pace.due(2)) co_yield kNoEstimate;
    }
    if (way.form >= 0) tiling.push_back({way.form, puzzle.cells.cell(goal)});
    if (pace.due(256)) co_yield kNoEstimate;
  }
  co_return Finding::tiled(std::move(tiling));
}

}  // namespace tilewright
