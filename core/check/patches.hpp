#pragma once

#include <span>
#include <vector>

#include "board/grid.hpp"

namespace tilewright {

/// Cells side by side in a row that have one label.
struct Run {
  int start = 0;  // An index into the grid.
  int length = 0;
  int root =
      0;  // The first run of its patch: of the cells with this label that are joined by edges.
};

/// The runs of 0 in reading order, without the holes. Nearly O(cells).
std::vector<Run> bare_runs(const Grid<Label>& ids, std::span<const Cell> holes);

/// Numbers the patches of every label but 0 from 1 into `patches`, which must hold zeros, and
/// returns how many there are.
Label number_patches(const Grid<Label>& ids, Grid<Label>& patches);

}  // namespace tilewright
