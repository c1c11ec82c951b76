#pragma once

#include <cstdint>

#include "search/puzzle.hpp"
#include "search/random.hpp"
#include "search/symmetry.hpp"

// Each method has a file of its own. One that does not suit a puzzle says so at once, by kUndecided
// or by no count. All but find_obstacle do best on a tightened puzzle.
//
// A method that lists tilings puts each in `each` and yields. The caller empties it.

namespace tilewright {

/// The arguments that a person would try: area, a cell out of reach, a region of the wrong size, a
/// colouring. Impossible or undecided.
Search find_obstacle(const Puzzle& puzzle);

/// Whether the pieces are dominoes that lie both ways, in any number, and no cell may stay bare.
bool is_plain_dominoes(const Puzzle& puzzle);

/// For dominoes: a matching of dark cells with light ones, which lays as many as can be laid.
/// Always decides, once the area argument has passed.
Search match_dominoes(const Puzzle& puzzle);

/// For plain dominoes: Kasteleyn's determinant. O(cells * columns) for each 30 bits of the count,
/// and O(columns^2) more for each cell with a hole or the edge below it.
Task<Count> count_dominoes(const Puzzle& puzzle);

/// For plain dominoes: replaces a tiling by a random one, by coupling from the past. It is exactly
/// uniform over the tilings that turning pairs of dominoes can reach.
Search shuffle_dominoes(const Puzzle& puzzle, const Placements& tiling, Random& random);

/// Whether that is all of them: whether no closed cell is ringed by open ones.
Task<bool> has_no_enclosed_hole(const Puzzle& puzzle);

/// For a full rectangle and pieces in any number: tiles small rectangles, and fits those together.
/// Tiled or undecided.
Search join_blocks(const Puzzle& puzzle);

/// For a full rectangle and counted pieces: cuts it into equal blocks, and gives each its share of
/// the pieces. Tiled or undecided.
Search share_out(const Puzzle& puzzle);

/// Sweeps the board greedily, and when stuck solves a growing window around the cell again. Tiles
/// large loose boards, and proves a small pocket impossible. May run for ever.
Search sweep_and_repair(const Puzzle& puzzle);

struct Effort {
  std::int64_t moves = INT64_MAX;
  std::uint64_t seed = 0;  // Other than 0, shuffles the order in which placements are tried.
  bool weigh = false;      // Spends a while first on guessing the best order.
};

/// Exact cover by backtracking, always on the cell with the fewest choices. Decides, given the
/// effort and the memory. With `each` it lists every tiling, and is then exhausted.
Search cover(const Puzzle& puzzle, Effort effort, Placements* each = nullptr);

/// Counts by dynamic programming over the ragged edge of a sweep by rows. Exponential in the
/// number of columns only. Given a symmetry that keeps the stock, counts the tilings that it leaves
/// as they are.
Task<Count> count_by_profile(const Puzzle& puzzle, const Symmetry* symmetry = nullptr);

/// A uniformly random tiling by the same sweep, read backwards. Undecided as soon as one pass looks
/// like taking more than `steps`.
Search draw_by_profile(const Puzzle& puzzle, Random& random, double steps);

/// Whether the pieces are all different, and a machine word holds the rows that one can reach.
bool suits_bitboard(const Puzzle& puzzle);

/// Whether it also beats the profile, whose states merge more often the longer the board is.
inline bool prefers_bitboard(const Puzzle& puzzle) {
  return suits_bitboard(puzzle) && puzzle.required_cells() <= 64;
}

/// Counts one tiling at a time, up to the board's symmetry. For a set of different pieces, where
/// the sweep would have to remember which are used. With `each` it also lists them.
Task<Count> walk_bitboard(const Puzzle& puzzle, Placements* each = nullptr);

}  // namespace tilewright
