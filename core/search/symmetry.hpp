#pragma once

#include <vector>

#include "search/puzzle.hpp"

namespace tilewright {

/// One of the eight ways to turn or flip a board.
struct Symmetry {
  bool transpose = false;
  bool flip_rows = false;
  bool flip_cols = false;

  Cell apply(Cell cell, Rect board) const;
};

/// Those that map the board onto itself and every piece onto itself, and so tilings onto tilings.
std::vector<Symmetry> symmetries_of(const Puzzle& puzzle);

}  // namespace tilewright
