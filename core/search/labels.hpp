#pragma once

#include "search/puzzle.hpp"

namespace tilewright {

/// The problem's placed pieces and these, numbered together in reading order. O(cells).
Grid<Label> labels_of(const Problem& problem, const Puzzle& puzzle, const Placements& placements);

/// The way back, in the order of the labels. Needs labels 1, 2, 3, … that each have one of the
/// puzzle's forms. Pieces on its closed cells, which are the placed ones, are left out.
Placements placements_in(const Puzzle& puzzle, const Grid<Label>& labels);

/// The problem with the pieces of a position among its placed ones. Needs labels 1, 2, 3, … that
/// pass check_position.
Problem from_position(Problem problem, const Grid<Label>& position);

/// Numbers the pieces 1, 2, 3, … in reading order. Needs labels up to the number of cells.
void renumber(Grid<Label>& labels);

}  // namespace tilewright
