#pragma once

#include <optional>
#include <vector>

#include "search/puzzle.hpp"

namespace tilewright {

/// Shades the cells where (down * row + across * col) mod period is `shade`; or, for a lattice,
/// those in every other row and column.
struct Colouring {
  const char* name = "";
  int down = 0;
  int across = 0;
  int period = 2;
  int shade = 0;
  bool lattice = false;

  bool shades(Cell cell) const;
};

/// The colourings worth trying for these pieces, simplest first.
std::vector<Colouring> colourings_for(const Puzzle& puzzle);

/// Compares the shaded cells with what the pieces can cover. `usable` tells which forms fit
/// somewhere; each needed piece must have one. O(cells + period * size of all forms).
std::optional<Obstacle> colouring_obstacle(const Puzzle& puzzle, const std::vector<char>& usable,
                                           const Colouring& colouring);

}  // namespace tilewright
