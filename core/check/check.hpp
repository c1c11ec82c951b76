#pragma once

#include "board/labelling.hpp"
#include "board/problem.hpp"
#include "check/verdict.hpp"

namespace tilewright {

/// Adds to `verdict` every way in which `answer` fails to be a tiling. Compacts the answer, which
/// must have the board's size. O(cells) for a given set of pieces.
void check(const Problem& problem, Labelling& answer, Verdict& verdict);

/// The same for an unfinished tiling, where cells may be free and pieces left over.
void check_position(const Problem& problem, Labelling& answer, Verdict& verdict);

/// Only the rule that every cell is covered, but the holes and as many as may stay bare. O(cells).
void check_covered(const Problem& problem, const Grid<Label>& ids, Verdict& verdict);

}  // namespace tilewright
