#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "search/natural.hpp"

namespace tilewright {

/// A hash table from keys of a few words to counts of a few words. Entries lie in blocks and the
/// index is rebuilt in steps, so that growing never holds up a page.
class StateCounts {
 public:
  explicit StateCounts(int key_words) : key_words_(key_words) {}

  /// Empties the table, keeping its memory if the entries are to be the same size.
  void reset(int count_words) {
    if (count_words != count_words_) blocks_.clear();
    count_words_ = count_words;
    size_ = indexed_ = 0;
    top_digits_ = 0;
    std::ranges::fill(index_, 0);
  }

  /// Trades all but the index. Neither can be added to until it has been reset.
  void swap_entries(StateCounts& other) {
    std::swap(count_words_, other.count_words_);
    std::swap(size_, other.size_);
    std::swap(top_digits_, other.top_digits_);
    blocks_.swap(other.blocks_);
  }

  std::size_t size() const { return size_; }
  int count_words() const { return count_words_; }
  const Digit* key(std::size_t i) const { return entry(i); }
  const Digit* count(std::size_t i) const { return entry(i) + key_words_; }

  /// Whether sums of up to 2^16 of these counts could overflow.
  bool nearly_full() const { return top_digits_ >> 48 != 0; }

  /// An upper bound on the memory held, with room for `more` entries.
  std::size_t bytes(std::size_t more) const {
    const std::size_t held = blocks_.size() > 1 ? blocks_.size() << kBlockBits : 2 * size_;
    const std::size_t slots =
        more == 0 ? index_.size() : std::max(index_.size(), 4 * (size_ + more));
    return std::max(size_ + more, held) * stride() * sizeof(Digit) + slots * sizeof(std::uint32_t) +
           4 * sizeof(*this);
  }

  /// Does a little towards room for `more` entries. Call it until it returns true.
  bool make_room(std::size_t more) {
    constexpr std::size_t kStep = 1 << 13;
    if (2 * (size_ + more) > std::size_t{1} << index_bits_) {
      while (2 * (size_ + more) > std::size_t{1} << index_bits_) ++index_bits_;
      index_ = std::vector<std::uint32_t>();
      index_.reserve(std::size_t{1} << index_bits_);
      indexed_ = 0;
    }
    if (const std::size_t full = std::size_t{1} << index_bits_; index_.size() < full) {
      index_.resize(std::min(full, index_.size() + 8 * kStep));
      if (index_.size() < full) return false;
    }
    for (const std::size_t end = std::min(size_, indexed_ + kStep); indexed_ < end; ++indexed_) {
      slot_of(entry(indexed_)) = static_cast<std::uint32_t>(indexed_ + 1);
    }
    return indexed_ == size_;
  }

  /// Needs room, and `words` <= count_words().
  void add(const Digit* key, const Digit* count, int words) {
    std::uint32_t& slot = slot_of(key);
    if (slot == 0) {
      if ((size_ & (size_ - 1)) == 0 || size_ % (1 << kBlockBits) == 0) extend();
      Digit* fresh = entry(size_);
      for (int i = 0; i < key_words_ + count_words_; ++i) fresh[i] = i < key_words_ ? key[i] : 0;
      indexed_ = ++size_;
      slot = static_cast<std::uint32_t>(size_);
    }
    Digit* sum = entry(slot - 1) + key_words_;
    Digit carry = 0;
    for (int i = 0; i < count_words_; ++i) {
      const Digit term = (i < words ? count[i] : 0) + carry;
      sum[i] += term;
      carry = static_cast<Digit>(term < carry) | static_cast<Digit>(sum[i] < term);
    }
    top_digits_ |= sum[count_words_ - 1];
  }

 private:
  static constexpr int kBlockBits = 8;

  std::size_t stride() const { return key_words_ + count_words_; }

  /// The first block grows by doubling, since a long thin board has many tables of a few entries.
  [[gnu::noinline]] void extend() {
    if (size_ >> kBlockBits == blocks_.size()) blocks_.emplace_back();
    const std::size_t words = stride() * std::clamp<std::size_t>(2 * size_, 1, 1 << kBlockBits);
    std::vector<Digit>& block = blocks_[size_ >> kBlockBits];
    if (block.size() < words) block.resize(words);
  }

  Digit* entry(std::size_t i) const {
    return blocks_[i >> kBlockBits].data() + (i & ((1 << kBlockBits) - 1)) * stride();
  }

  std::uint32_t& slot_of(const Digit* key) {
    Digit hash = 0;
    for (int i = 0; i < key_words_; ++i)
      hash = (hash ^ hash >> 29 ^ key[i]) * 0x9E37'79B9'7F4A'7C15;
    for (auto at = static_cast<std::size_t>(hash >> (64 - index_bits_));; ++at) {
      std::uint32_t& slot = index_[at & (index_.size() - 1)];
      if (slot == 0) return slot;
      const Digit* other = entry(slot - 1);
      int same = 0;
      while (same < key_words_ && other[same] == key[same]) ++same;
      if (same == key_words_) return slot;
    }
  }

  int key_words_;
  int count_words_ = 0;
  int index_bits_ = 1;
  std::size_t size_ = 0;
  std::size_t indexed_ = 0;
  Digit top_digits_ = 0;
  mutable std::vector<std::vector<Digit>> blocks_;
  std::vector<std::uint32_t> index_;  // An entry's number plus 1, or 0.
};

}  // namespace tilewright
