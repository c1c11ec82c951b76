#pragma once

#include "search/puzzle.hpp"

namespace tilewright {

/// Finds placements that tile the puzzle, or proves that there are none. After the quick arguments,
/// the methods that suit it take turns until one decides.
Search find_tiling(const Puzzle& puzzle);

struct Solution {
  Outcome outcome = Outcome::kOutOfMemory;
  Grid<Label> labels{};  // If tiled: the pieces, numbered in reading order.
  Obstacle obstacle{};   // If impossible.
};

/// The same for a problem.
Task<Solution> solve(Problem problem, std::size_t memory_limit);

/// Counts the tilings exactly, if the memory suffices. Needs a kind other than Sashigane.
Task<Count> count(Problem problem, std::size_t memory_limit);

}  // namespace tilewright
