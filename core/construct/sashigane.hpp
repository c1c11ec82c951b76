#pragma once

#include <vector>

#include "board/grid.hpp"
#include "board/shape.hpp"

namespace tilewright {

/// The tiling of a square around a hole by Ls of growing size.
struct Shells {
  int side = 0;
  Cell hole;
};

/// The side - 1 Ls that grow a square around the hole: up and left while there is room, then down
/// and right. Needs hole on the board. O(side).
std::vector<Ell> sashigane_pieces(int side, Cell hole);

/// The same pieces as a grid. O(side^2).
Grid<Label> sashigane_tiling(int side, Cell hole);

}  // namespace tilewright
