#include "search/exact_cover.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "search/random.hpp"

namespace tilewright {
namespace {

constexpr int kSatisfied = 1 << 28;

}  // namespace

void ExactCover::add_option(std::span<const int> items) {
  for (const int item : items) option_items_.push_back(item);
  option_starts_.push_back(static_cast<int>(option_items_.size()));
}

Task<bool> ExactCover::start(std::span<const int> order, std::size_t memory) {
  Pace pace;
  dead_ends_.resize(std::bit_floor(memory | 1));
  live_.assign(order.size(), 1);
  live_counts_.assign(items_.size(), 0);
  item_options_.reserve(option_items_.size());
  for (const int item : option_items_) {
    ++live_counts_[item];
    item_options_.push_back(0);
    if (pace.due(2)) co_yield kNoEstimate;
  }
  item_starts_ = {0};
  for (std::size_t item = 0; item < items_.size(); ++item) {
    item_starts_.push_back(item_starts_.back() + live_counts_[item]);
    if (items_[item].need == 0) live_counts_[item] += kSatisfied;
    delays_.push_back(items_[item].delay);
    if (pace.due(4)) co_yield kNoEstimate;
  }
  std::vector<int> next = item_starts_;
  for (const int option : order) {
    for (const int item : items_of(option)) item_options_[next[item]++] = option;
    if (pace.due(16)) co_yield kNoEstimate;
  }
  co_return true;
}

int ExactCover::scarcest_item() const {
  // A dead end or a forced move always comes first.
  const auto cost = [&](std::size_t item) {
    const int count = live_counts_[item];
    const int delayed = 2 * count + delays_[item];
    return count < 2 ? count : delayed;
  };
  // Two plain passes, since the first runs in SIMD.
  int least = kSatisfied;
  for (std::size_t item = 0; item < delays_.size(); ++item) least = std::min(least, cost(item));
  if (least == kSatisfied) return -1;
  int item = 0;
  while (cost(item) != least) ++item;
  return item;
}

void ExactCover::count_use(int item, int change) {
  for (const int half : {0, 1}) {
    position_[half] += change * Random((2 * item + half) * 0x9E37'79B9'7F4A'7C15).next();
  }
}

void ExactCover::choose(int option) {
  for (const int item : items_of(option)) {
    count_use(item, 1);
    if (--items_[item].need == 0) live_counts_[item] += kSatisfied;
    if (--items_[item].room != 0) continue;
    const int end = item_starts_[item + 1];
    work_ += end - item_starts_[item];
    for (int at = item_starts_[item]; at < end; ++at) {
      const int rival = item_options_[at];
      if (live_[rival] == 0) continue;
      live_[rival] = 0;
      killed_.push_back(rival);
      for (const int other : items_of(rival)) --live_counts_[other];
      work_ += 2 * std::ssize(items_of(rival));
    }
  }
}

void ExactCover::take_back(const Choice& choice) {
  for (; killed_.size() > choice.killed_before; killed_.pop_back()) {
    live_[killed_.back()] = 1;
    for (const int item : items_of(killed_.back())) ++live_counts_[item];
  }
  for (const int item : items_of(item_options_[choice.at])) {
    if (items_[item].need++ == 0) live_counts_[item] -= kSatisfied;
    ++items_[item].room;
    count_use(item, -1);
  }
}

ExactCover::State ExactCover::move() {
  if (std::exchange(solved_, false)) {
    fertile_ = choices_.size();
    if (choices_.empty()) return State::kExhausted;
    take_back(choices_.back());
  } else {
    const int item = scarcest_item();
    work_ += std::ssize(items_) / 2 + 1;
    solved_ = item < 0;
    if (solved_) return State::kSolved;
    const bool known_dead = dead_end_slot() == position_;
    choices_.push_back({item, item_starts_[item + (known_dead ? 1 : 0)] - 1, killed_.size()});
  }
  while (true) {
    Choice& choice = choices_.back();
    const int end = item_starts_[choice.item + 1];
    for (++choice.at; choice.at < end; ++choice.at) {
      if (live_[item_options_[choice.at]] == 0) continue;
      choose(item_options_[choice.at]);
      return State::kSearching;
    }
    if (choices_.size() > fertile_ && live_counts_[choice.item] > 1) dead_end_slot() = position_;
    choices_.pop_back();
    fertile_ = std::min(fertile_, choices_.size());
    if (choices_.empty()) return State::kExhausted;
    take_back(choices_.back());
  }
}

std::vector<int> ExactCover::chosen() const {
  std::vector<int> options;
  options.reserve(choices_.size());
  for (const Choice& choice : choices_) options.push_back(item_options_[choice.at]);
  return options;
}

std::int64_t ExactCover::take_work() { return std::exchange(work_, 0); }

}  // namespace tilewright
