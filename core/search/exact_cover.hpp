#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/task.hpp"

namespace tilewright {

/// Chooses options so that every item is used between `need` and `room` times. Knows nothing of
/// boards. Keeps a count of live options for each item, which is faster than dancing links when
/// options are short.
class ExactCover {
 public:
  struct Item {
    int need = 0;
    int room = 0;
    int delay = 0;  // Makes the search branch here later: each 2 weigh like one more option.
  };

  enum class State : std::uint8_t { kSearching, kSolved, kExhausted };

  explicit ExactCover(std::vector<Item> items) : items_(std::move(items)) {}

  /// Saves copying the entries, which would be a long pause, when there come to be many.
  void reserve(std::size_t entries) { option_items_.reserve(entries); }

  /// Options are numbered from 0 in the order in which they are added.
  void add_option(std::span<const int> items);

  /// Call once, after the last option. Each item tries its options as they stand in `order`.
  /// Up to `memory` dead ends are remembered, so that another way to reach one stops there.
  Task<bool> start(std::span<const int> order, std::size_t memory);

  /// Makes one choice, after taking back any that have failed. After a solution it goes on to the
  /// next. Each comes once if no item with room for several is branched on: delay those.
  State move();

  std::vector<int> chosen() const;
  std::span<const Item> items() const { return items_; }
  std::span<const int> items_of(int option) const {
    return {option_items_.data() + option_starts_[option],
            option_items_.data() + option_starts_[option + 1]};
  }
  int option_count() const { return static_cast<int>(option_starts_.size()) - 1; }
  std::size_t entries() const { return option_items_.size(); }

  /// Roughly the memory accesses since the last call.
  std::int64_t take_work();

 private:
  struct Choice {
    int item;
    int at;  // In item_options_.
    std::size_t killed_before;
  };

  /// The sum of a random 128-bit number for each use of an item. That two positions in one search
  /// should share it is far less likely than a fault in the hardware.
  using Fingerprint = std::array<std::uint64_t, 2>;

  Fingerprint& dead_end_slot() { return dead_ends_[position_[0] & (dead_ends_.size() - 1)]; }
  void count_use(int item, int change);
  int scarcest_item() const;
  void choose(int option);
  void take_back(const Choice& choice);

  std::vector<Item> items_;
  std::vector<int> option_starts_{0};
  std::vector<int> option_items_;
  std::vector<int> item_starts_;
  std::vector<int> item_options_;
  std::vector<int> live_counts_;  // Plus kSatisfied for an item that needs nothing more.
  std::vector<int> delays_;
  std::vector<char> live_;
  std::vector<int> killed_;
  std::vector<Choice> choices_;
  std::size_t fertile_ = 0;  // This many of the first choices have led to a solution.
  bool solved_ = false;
  Fingerprint position_{1, 1};
  std::vector<Fingerprint> dead_ends_;
  std::int64_t work_ = 0;
};

}  // namespace tilewright
