#pragma once

#include "search/puzzle.hpp"

namespace tilewright {

/// Finds placements that tile the puzzle, or proves that there are none. After the quick arguments,
/// the methods that suit it take turns until one decides. The same puzzle gives the same tiling.
Search find_tiling(const Puzzle& puzzle);

/// The construction if the problem has one, and else find_tiling. Needs the problem's own puzzle.
Search first_tiling(const Problem& problem, const Puzzle& puzzle);

struct Solution {
  Outcome outcome = Outcome::kOutOfMemory;
  Grid<Label> labels{};  // If tiled: the pieces, numbered in reading order.
  Obstacle obstacle{};   // If impossible.
  bool uniform = false;  // From sample: whether every tiling was as likely as this one.
};

Solution solution_of(const Problem& problem, const Puzzle& puzzle, Finding found);

/// find_tiling for a problem.
Task<Solution> solve(Problem problem, std::size_t memory_limit);

}  // namespace tilewright
