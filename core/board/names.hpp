#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

/// Numbers distinct words and large numbers 0, 1, 2, … as they first occur. Expected O(length)
/// each.
class Names {
 public:
  std::uint32_t index_of(std::string_view word);

  /// Needs a number from 0 up.
  std::uint32_t index_of(std::int64_t number);

  std::string name(std::uint32_t index) const;

  /// Empty for a number. Valid until the next index_of.
  std::string_view word(std::uint32_t index) const;

  std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size()); }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t entry = 0;  // One more than the index; 0 if the slot is free.
  };

  template <class Matches>
  Slot& find(std::uint64_t mixed, Matches matches);
  void grow();

  std::vector<Slot> slots_;
  int shift_ = 32;
  std::vector<std::int64_t> keys_;  // A number, or the complement of a word's place and length.
  std::string letters_;
};

}  // namespace tilewright
