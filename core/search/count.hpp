#pragma once

#include "search/puzzle.hpp"

namespace tilewright {

/// Counts the tilings exactly, if the memory suffices. Needs pieces that can be listed.
Task<Count> count(Problem problem, std::size_t memory_limit);

/// The same, but tilings that are turned or mirrored copies of each other count once.
Task<Count> count_up_to_symmetry(Problem problem, std::size_t memory_limit);

}  // namespace tilewright
