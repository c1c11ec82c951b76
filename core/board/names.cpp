#include "board/names.hpp"

#include <utility>

namespace tilewright {
namespace {

constexpr std::uint64_t stirred(std::uint64_t bits) {
  bits *= 0x9E37'79B9'7F4A'7C15;
  return bits ^ bits >> 29;
}

}  // namespace

/// The slot that holds the key, or the free one where it belongs.
template <class Matches>
Names::Slot& Names::find(std::uint64_t mixed, Matches matches) {
  if (keys_.size() * 2 >= slots_.size()) grow();
  const auto hash = static_cast<std::uint32_t>(stirred(mixed) >> 32);
  for (std::size_t at = hash >> shift_;; at = (at + 1) & (slots_.size() - 1)) {
    Slot& slot = slots_[at];
    if (slot.entry == 0) slot.hash = hash;
    if (slot.entry == 0 || (slot.hash == hash && matches(slot.entry - 1))) return slot;
  }
}

// Slots lie in the order of their hashes, so growing runs through memory once.
void Names::grow() {
  shift_ -= slots_.empty() ? 5 : 1;
  const auto old = std::exchange(slots_, std::vector<Slot>(std::size_t{1} << (32 - shift_)));
  for (const Slot slot : old) {
    if (slot.entry == 0) continue;
    std::size_t at = slot.hash >> shift_;
    while (slots_[at].entry != 0) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }
}

std::uint32_t Names::index_of(std::string_view word) {
  std::uint64_t mixed = 1;
  for (const char letter : word) mixed = stirred(mixed + static_cast<unsigned char>(letter));
  Slot& slot = find(mixed, [&](std::uint32_t index) { return this->word(index) == word; });
  if (slot.entry == 0) {
    keys_.push_back(~static_cast<std::int64_t>(std::uint64_t{letters_.size()} << 32 | word.size()));
    letters_ += word;
    slot.entry = size();
  }
  return slot.entry - 1;
}

std::uint32_t Names::index_of(std::int64_t number) {
  Slot& slot = find(stirred(number), [&](std::uint32_t index) { return keys_[index] == number; });
  if (slot.entry == 0) {
    keys_.push_back(number);
    slot.entry = size();
  }
  return slot.entry - 1;
}

std::string_view Names::word(std::uint32_t index) const {
  const std::int64_t place = ~keys_[index];
  if (place < 0) return {};
  return {letters_.data() + (place >> 32), static_cast<std::uint32_t>(place)};
}

std::string Names::name(std::uint32_t index) const {
  return keys_[index] < 0 ? std::string(word(index)) : std::to_string(keys_[index]);
}

}  // namespace tilewright
