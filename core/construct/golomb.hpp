#pragma once

#include <functional>
#include <span>

#include "board/grid.hpp"
#include "construct/square.hpp"

namespace tilewright {

/// Hands Golomb's tiling to `take` from the top, a few whole rows at a time, so that the grid is
/// never held here. Needs hole on the board, and order <= kMaxOrder. O(4^order) time, O(2^order)
/// memory.
void golomb_strips(int order, Cell hole, const std::function<void(std::span<const Label>)>& take);

/// The same tiling as one grid.
Grid<Label> golomb_tiling(int order, Cell hole);

/// The label that Golomb's tiling puts on `cell`, without building the grid.
/// Needs hole and cell on the board, and order <= kMaxLazyOrder. O(order).
BigLabel golomb_label_at(int order, Cell hole, Cell cell);

}  // namespace tilewright
