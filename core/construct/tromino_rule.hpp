#pragma once

#include <optional>

#include "board/problem.hpp"

namespace tilewright {

/// Whether L-trominoes tile a rectangle that is full or has one hole (Chu and Johnsonbaugh 1985,
/// 1986; Ash and Golomb 2004). O(1).
bool trominoes_fit(Rect area, std::optional<Cell> hole);

/// The reason, for a board of which trominoes_fit says no.
Obstacle tromino_obstacle(int rows, int cols, std::optional<Cell> hole);

}  // namespace tilewright
