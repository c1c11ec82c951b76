#pragma once

#include "search/puzzle.hpp"

namespace tilewright {

struct Hint {
  Outcome outcome = Outcome::kOutOfMemory;

  /// If tiled: a piece of a real completion, the construction's own if it can be. None if the board
  /// is full.
  std::vector<Cell> cells{};

  /// If impossible: why, and a number of latest pieces without which it was proved possible. That
  /// is the least, unless a search ran long; 0 if none was found; -1 if the empty board is
  /// impossible too.
  Obstacle obstacle{};
  int take_back = 0;
};

/// Whether a position can be finished. Needs pieces labelled 1, 2, 3, … in the order of play that
/// pass check_position.
Task<Hint> hint(Problem problem, Grid<Label> position, std::size_t memory_limit);

}  // namespace tilewright
