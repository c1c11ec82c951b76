#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace tilewright {

/// Counts from 0 inside the core. Messages and the bindings count from 1.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }
};

constexpr Cell transposed(Cell cell) { return {cell.col, cell.row}; }

inline constexpr std::array<Cell, 4> kNeighbours{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

struct Rect {
  int top = 0;
  int left = 0;
  int rows = 0;
  int cols = 0;

  constexpr Cell corner() const { return {top, left}; }
  constexpr int bottom() const { return top + rows; }
  constexpr int right() const { return left + cols; }
  constexpr std::int64_t area() const { return std::int64_t{rows} * cols; }

  constexpr bool contains(Cell cell) const {
    return cell.row >= top && cell.row < bottom() && cell.col >= left && cell.col < right();
  }

  constexpr bool meets(Rect other) const {
    return top < other.bottom() && other.top < bottom() && left < other.right() &&
           other.left < right();
  }

  /// The smallest rectangle around this one, which may be empty, and `cell`.
  constexpr Rect including(Cell cell) const {
    if (rows == 0) return {cell.row, cell.col, 1, 1};
    const int new_top = cell.row < top ? cell.row : top;
    const int new_left = cell.col < left ? cell.col : left;
    return {new_top, new_left, (cell.row < bottom() ? bottom() : cell.row + 1) - new_top,
            (cell.col < right() ? right() : cell.col + 1) - new_left};
  }

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

constexpr Rect transposed(Rect rect) { return {rect.left, rect.top, rect.cols, rect.rows}; }

}  // namespace tilewright
