#pragma once

#include <cstdint>
#include <vector>

#include "board/cell.hpp"

namespace tilewright {

inline constexpr int kMaxOrder = 13;
inline constexpr int kMaxCells = 1 << (2 * kMaxOrder);
/// A floor of side 2^order up to here can be looked at without being stored.
inline constexpr int kMaxLazyOrder = 27;

/// 0 on a cell that no piece covers.
using Label = std::uint32_t;

/// Row-major values. Needs rows * cols <= kMaxCells.
template <class T>
struct Grid {
  int rows = 0;
  int cols = 0;
  std::vector<T> values;

  Grid() = default;
  Grid(int row_count, int col_count, T value = T{})
      : rows(row_count), cols(col_count), values(size(), value) {}

  int size() const { return rows * cols; }
  Rect bounds() const { return {0, 0, rows, cols}; }
  bool contains(Cell cell) const { return bounds().contains(cell); }
  int index(Cell cell) const { return cell.row * cols + cell.col; }
  Cell cell(int at) const { return {at / cols, at % cols}; }
  T& operator[](Cell cell) { return values[index(cell)]; }
  const T& operator[](Cell cell) const { return values[index(cell)]; }
  bool holds(Cell cell, T value) const { return contains(cell) && (*this)[cell] == value; }
};

}  // namespace tilewright
