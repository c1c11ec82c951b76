#pragma once

#include "search/puzzle.hpp"

namespace tilewright {

/// Finds placements that tile the puzzle, or proves that there are none. After the quick arguments,
/// the methods that suit it take turns until one decides.
Search find_tiling(const Puzzle& puzzle);

/// The same for a problem, with the tiling as labels in reading order.
Search solve(Problem problem, std::size_t memory_limit);

/// Counts the tilings exactly. Needs a kind other than Sashigane.
Search count(Problem problem, std::size_t memory_limit);

}  // namespace tilewright
