#pragma once

#include <cstdint>

#include "search/puzzle.hpp"

// Each method has a file of its own. One that does not suit a puzzle returns kUndecided at once.

namespace tilewright {

/// The arguments that a person would try: area, a cell out of reach, a region of the wrong size, a
/// colouring. Impossible or undecided.
Search find_obstacle(const Puzzle& puzzle);

/// For any number of dominoes: a matching of dark cells with light ones. Always decides.
Search match_dominoes(const Puzzle& puzzle);

/// For a full rectangle: tiles a small rectangle that divides it, and repeats that. Tiled or
/// undecided.
Search repeat_block(const Puzzle& puzzle);

/// Sweeps the board greedily, and when stuck solves a growing window around the cell again. Tiles
/// large loose boards, and proves a small pocket impossible. May run for ever.
Search sweep_and_repair(const Puzzle& puzzle);

struct Effort {
  std::int64_t moves = INT64_MAX;
  std::uint32_t seed = 0;  // Other than 0, shuffles the order in which placements are tried.
  bool weigh = false;      // Spends a while first on guessing the best order.
};

/// Exact cover by backtracking, always on the cell with the fewest choices. Decides, given the
/// effort and the memory.
Search cover(const Puzzle& puzzle, Effort effort);

/// Counts by dynamic programming over the ragged edge of a sweep by rows. Exponential in the
/// number of columns only.
Task<Count> count_by_profile(const Puzzle& puzzle);

/// Counts one tiling at a time on a board that fits in a machine word, up to its symmetry. For a
/// set of different pieces, where the sweep would have to remember which are used.
Task<Count> count_by_bitboard(const Puzzle& puzzle);

}  // namespace tilewright
