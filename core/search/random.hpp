#pragma once

#include <cstdint>

namespace tilewright {

/// SplitMix64. The standard library's distributions differ from one implementation to the next, and
/// a seed must give the same tiling everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t value = state_ += 0x9E37'79B9'7F4A'7C15;
    value = (value ^ value >> 30) * 0xBF58'476D'1CE4'E5B9;
    value = (value ^ value >> 27) * 0x94D0'49BB'1331'11EB;
    return value ^ value >> 31;
  }

  /// Exactly uniform. Needs bound > 0.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t uneven = (0 - bound) % bound;
    std::uint64_t value = next();
    while (value < uneven) value = next();
    return value % bound;
  }

 private:
  std::uint64_t state_;
};

}  // namespace tilewright
