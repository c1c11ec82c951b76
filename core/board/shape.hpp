#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/cell.hpp"
#include "board/result.hpp"

namespace tilewright {

inline constexpr int kMaxShapeCells = 64;

/// Cells in reading order, as offsets from the first of them.
using Shape = std::vector<Cell>;

/// Needs at least one cell.
Shape shape_of(std::vector<Cell> cells);

Rect bounds_of(std::span<const Cell> cells);

/// Reads rows of '#' and '.' joined by '/'. The cells must be joined by edges.
Result<Shape> parse_shape(std::string_view text);

std::string shape_text(const Shape& shape);

/// The distinct ways to lay a shape down, the given one first. A flip is left to right.
std::vector<Shape> orientations(const Shape& shape, bool rotate, bool flip);

/// An L of any size. The arms are signed and do not count the corner.
struct Ell {
  Cell corner;
  int down = 0;
  int right = 0;
};

std::vector<Cell> cells_of(Ell ell);

}  // namespace tilewright
