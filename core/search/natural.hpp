#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/random.hpp"

namespace tilewright {

using Digit = std::uint64_t;

/// A whole number in base 2^64, lowest digit first. It may have leading zeros, and 0 has no digits.
using Natural = std::vector<Digit>;

/// number * factor + term.
void multiply_add(Natural& number, std::uint32_t factor, std::uint32_t term);

void add(Natural& sum, const Natural& term);

/// Rounds down.
void halve(Natural& number);

/// Subtracts unless that would go below 0, and says whether it did.
bool try_subtract(Natural& number, std::span<const Digit> term);

/// Exactly uniform. Needs bound > 0.
Natural random_below(Natural bound, Random& random);

}  // namespace tilewright
