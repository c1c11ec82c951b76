#pragma once

#include <cstdint>
#include <vector>

#include "board/grid.hpp"
#include "construct/square.hpp"

namespace tilewright {

/// The order in which an animation places Golomb's pieces. Their labels are the same in both.
enum class Sequence : std::uint8_t { kDepthFirst, kByLevel };

/// A part of Golomb's tiling. `cells` holds indices into the other vectors, with 0 on the pillar.
/// Labels and steps are doubles because that is how JavaScript takes them.
struct Window {
  Grid<Label> cells;
  std::vector<double> labels{0};
  std::vector<double> steps{0};
  std::vector<std::uint8_t> depths{0};
  std::vector<std::uint8_t> directions{0};
};

/// The tiling seen from afar, where a block of side 2^shift is one cell and shows the piece on its
/// taken cell. `area` counts such blocks, and must lie on the floor. O(area + order).
Window golomb_window(const Square& floor, Sequence sequence, int shift, Rect area);

struct Call {
  Square square;
  int quarter = 0;         // Which quarter of its caller it is.
  BigLabel last_step = 0;  // Finishes this square, or by level, this level.
};

/// The calls from the whole floor down to the one that places the piece of `step`, which counts
/// from 1 and must exist. O(order).
std::vector<Call> golomb_calls(const Square& floor, Sequence sequence, BigLabel step);

}  // namespace tilewright
