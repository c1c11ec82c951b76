#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

#include "text/characters.hpp"

namespace tilewright {

/// Stands for every number of 18 digits or more.
inline constexpr std::int64_t kHugeNumber = 100'000'000'000'000'000;

struct WholeNumber {
  std::int64_t value = 0;
  bool as_float = false;
};

/// Reads 2, -2, +2, 2., 2.0 and 2.0e+00. Not 2.000, which could be two thousand.
std::optional<WholeNumber> whole_number(std::string_view token);

struct Digits {
  std::int64_t value = 0;
  int length = 0;
};

/// Up to seven digits at `at`, all in one step and with no branch on their number. The length is 0
/// if there are none, or if fewer than eight bytes are left.
[[gnu::always_inline]] inline Digits short_number(const char* at, const char* end) {
  static_assert(std::endian::native == std::endian::little);
  if (end - at < 8) return {};
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, at, sizeof bytes);
  bytes ^= 0x3030'3030'3030'3030;
  const std::uint64_t others = (bytes | (bytes + 0x7676'7676'7676'7676)) & 0x8080'8080'8080'8080;
  const int length = std::countr_zero(others | std::uint64_t{1} << 63) / 8;
  // With the last digit shifted to the top, neighbours merge into pairs, fours and eight.
  bytes = bytes << 8 << (56 - 8 * length);
  bytes = (bytes * (10 << 8 | 1)) >> 8 & 0x00FF'00FF'00FF'00FF;
  bytes = (bytes * (100 << 16 | 1)) >> 16 & 0x0000'FFFF'0000'FFFF;
  return {static_cast<std::uint32_t>((bytes * (std::uint64_t{10'000} << 32 | 1)) >> 32), length};
}

/// Up to 17 digits at `at`, in a text that ends in a NUL.
[[gnu::always_inline]] inline Digits plain_number(const char* at, const char* end) {
  Digits digits = short_number(at, end);
  for (; is_digit(at[digits.length]) && digits.length < 17; ++digits.length)
    digits.value = digits.value * 10 + (at[digits.length] - '0');
  return digits;
}

}  // namespace tilewright
