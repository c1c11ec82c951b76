#pragma once

#include <cstdint>

#include "board/grid.hpp"
#include "board/shape.hpp"

namespace tilewright {

/// Labels on floors too large to store. Below 2^53 up to kMaxLazyOrder, so exact in JavaScript.
using BigLabel = std::uint64_t;

/// The L-trominoes in a square of side 2^order.
constexpr BigLabel golomb_piece_count(int order) { return ((BigLabel{1} << (2 * order)) - 1) / 3; }

/// One call of Golomb's recursion. Quarters are numbered 0 to 3 in reading order.
struct Square {
  int order = 0;
  Cell corner;
  Cell taken;
  BigLabel taken_by = 0;  // The piece on the taken cell, or 0 for the pillar.
  BigLabel label = 1;     // This call's central piece.

  static constexpr Square floor(int order, Cell hole) { return {order, {}, hole}; }

  constexpr int side() const { return 1 << order; }
  constexpr Rect bounds() const { return {corner.row, corner.col, side(), side()}; }
  constexpr BigLabel last_label() const { return label + golomb_piece_count(order) - 1; }

  // The rest needs order >= 1.

  constexpr int quarter_of(Cell cell) const {
    const Cell offset = cell - corner;
    return (offset.row >= side() / 2 ? 2 : 0) + (offset.col >= side() / 2 ? 1 : 0);
  }

  /// The quarter that the central piece leaves alone.
  constexpr int gap() const { return quarter_of(taken); }

  /// The cell of a quarter that touches the centre.
  constexpr Cell inner_cell(int which) const {
    return corner + Cell{side() / 2 - 1 + which / 2, side() / 2 - 1 + which % 2};
  }

  constexpr Ell piece() const { return piece_leaving(gap()); }

  constexpr Ell piece_leaving(int which) const {
    return {inner_cell(3 - which), which / 2 == 0 ? -1 : 1, which % 2 == 0 ? -1 : 1};
  }

  constexpr Square quarter(int which) const {
    const bool inherits = which == gap();
    return {order - 1, corner + Cell{which / 2 * side() / 2, which % 2 * side() / 2},
            inherits ? taken : inner_cell(which), inherits ? taken_by : label,
            label + 1 + which * golomb_piece_count(order - 1)};
  }
};

/// Calls `visit` on every square that places a piece, in the order of their labels.
template <class Visit>
void for_each_call(const Square& square, Visit&& visit) {
  if (square.order == 0) return;
  visit(square);
  if (square.order == 1) return;
  for (int which = 0; which < 4; ++which) for_each_call(square.quarter(which), visit);
}

}  // namespace tilewright
