#include <algorithm>
#include <bit>

#include "search/methods.hpp"
#include "search/state_counts.hpp"

namespace tilewright {
namespace {

/// A state is a bit for each cell from the current one on that is already covered, followed by how
/// many of each counted piece are still needed.
class Profile {
 public:
  explicit Profile(const Puzzle& puzzle) : puzzle_(puzzle) {
    const auto bit_of = [&](Cell offset) { return puzzle.cells.index(offset); };
    const auto can_fit = [&](const Form& form) {
      return form.bounds.rows <= puzzle.cells.rows && form.bounds.cols <= puzzle.cells.cols;
    };
    for (const Form& form : puzzle.forms()) {
      if (can_fit(form)) edge_words_ = std::max(edge_words_, bit_of(form.cells.back()) / 64 + 1);
    }
    for (const Form& form : puzzle.forms()) {
      std::vector<Digit>& mask = masks_.emplace_back(edge_words_);
      if (!can_fit(form)) continue;
      for (const Cell offset : form.cells)
        mask[bit_of(offset) / 64] |= Digit{1} << bit_of(offset) % 64;
    }
    start_.resize(edge_words_);
    int used_bits = 64;
    for (const Stock stock : puzzle.stock) {
      const int bits = std::bit_width(static_cast<unsigned>(stock.needed));
      if (bits == 0) {
        counters_.push_back({});
        continue;
      }
      if (used_bits + bits > 64) {
        start_.push_back(0);
        used_bits = 0;
      }
      counters_.push_back(
          {key_words() - 1, Digit{1} << used_bits, ((Digit{1} << bits) - 1) << used_bits});
      start_.back() |= static_cast<Digit>(stock.needed) << used_bits;
      used_bits += bits;
    }
    scratch_ = start_;
  }

  int key_words() const { return static_cast<int>(start_.size()); }
  const Digit* start() const { return start_.data(); }

  /// The most states that one state leads to, on the current cell.
  std::size_t branching() const { return moves_.size() + 1; }

  void move_to(Cell cell) {
    closed_ = puzzle_.cells[cell] == Role::kClosed;
    moves_.clear();
    for (std::size_t i = 0; i < masks_.size(); ++i) {
      const Form& form = puzzle_.forms()[i];
      const Stock stock = puzzle_.stock[form.piece];
      if (stock.available() && puzzle_.fits(form, cell)) {
        moves_.push_back({masks_[i].data(), counters_[form.piece], stock.exact});
      }
    }
  }

  /// Carries the states `begin` to `end` over the current cell.
  void carry(const StateCounts& from, std::size_t begin, std::size_t end, StateCounts& to) {
    for (std::size_t i = begin; i < end; ++i) {
      const Digit* key = from.key(i);
      if (closed_ || (key[0] & 1) != 0) {
        shift(key, key);
        to.add(scratch_.data(), from.count(i), from.count_words());
        continue;
      }
      for (const auto& [mask, counter, exact] : moves_) {
        const bool needed = (key[counter.word] & counter.mask) != 0;
        if ((exact && !needed) || overlap(key, mask)) continue;
        shift(key, mask);
        if (needed) scratch_[counter.word] -= counter.one;
        to.add(scratch_.data(), from.count(i), from.count_words());
      }
    }
  }

 private:
  struct Counter {
    int word = 0;
    Digit one = 0;
    Digit mask = 0;
  };

  struct Move {
    const Digit* mask;
    Counter counter;
    bool exact;
  };

  bool overlap(const Digit* key, const Digit* mask) const {
    Digit shared = 0;
    for (int i = 0; i < edge_words_; ++i) shared |= key[i] & mask[i];
    return shared != 0;
  }

  void shift(const Digit* key, const Digit* mask) {
    Digit carried = 0;
    for (int i = edge_words_ - 1; i >= 0; --i) {
      const Digit covered = key[i] | mask[i];
      scratch_[i] = covered >> 1 | carried;
      carried = covered << 63;
    }
    for (int i = edge_words_; i < key_words(); ++i) scratch_[i] = key[i];
  }

  const Puzzle& puzzle_;
  int edge_words_ = 1;
  std::vector<std::vector<Digit>> masks_;
  std::vector<Counter> counters_;
  std::vector<Digit> start_;
  std::vector<Digit> scratch_;
  std::vector<Move> moves_;
  bool closed_ = false;
};

/// The count of the state in which nothing sticks out and nothing is needed.
Natural finished_count(const StateCounts& states, int key_words) {
  Natural found;
  for (std::size_t i = 0; i < states.size(); ++i) {
    if (std::count(states.key(i), states.key(i) + key_words, 0) != key_words) continue;
    found.assign(states.count(i), states.count(i) + states.count_words());
  }
  return found;
}

}  // namespace

Task<Count> count_by_profile(const Puzzle& puzzle) {
  Profile profile(puzzle);
  StateCounts from(profile.key_words());
  StateCounts to(profile.key_words());
  const Digit one = 1;
  from.reset(1);
  from.make_room(1);
  from.add(profile.start(), &one, 1);
  Pace pace;
  for (int at = 0; at < puzzle.cells.size() && from.size() > 0; ++at) {
    const double done = 1.0 * at / puzzle.cells.size();
    profile.move_to(puzzle.cells.cell(at));
    to.reset(from.count_words() + (from.nearly_full() ? 1 : 0));
    const std::size_t work = profile.branching() * (profile.key_words() + to.count_words() + 2);
    const std::size_t batch = Pace::kStride / 4 / work + 1;
    for (std::size_t begin = 0; begin < from.size(); begin += batch) {
      const std::size_t end = std::min(begin + batch, from.size());
      const std::size_t more = (end - begin) * profile.branching();
      if (from.bytes(0) + to.bytes(more) > puzzle.memory_limit) co_return Count{};
      while (!to.make_room(more)) co_yield done;
      profile.carry(from, begin, end, to);
      if (pace.due(static_cast<std::int64_t>((end - begin) * work + puzzle.forms().size())))
        co_yield done;
    }
    std::swap(from, to);
  }
  co_return finished_count(from, profile.key_words());
}

}  // namespace tilewright
