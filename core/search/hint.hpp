#pragma once

#include "search/puzzle.hpp"

namespace tilewright {

/// Whether a position can be finished. Needs pieces labelled 1, 2, 3, … in the order of play that
/// pass check_position.
///
/// If tiled, `labels` marks with 1 a piece of a real completion, the construction's own if it can;
/// or nothing, when the board is full. If impossible, `take_back` is a number of latest pieces
/// without which it was proved possible: the least, unless a search ran long. It is 0 if no such
/// number was found, and -1 if the empty board is impossible too.
Search hint(Problem problem, Grid<Label> position, std::size_t memory_limit);

}  // namespace tilewright
