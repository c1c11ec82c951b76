#pragma once

#include <variant>

#include "board/problem.hpp"
#include "board/result.hpp"
#include "construct/plan.hpp"
#include "construct/sashigane.hpp"
#include "construct/square.hpp"

namespace tilewright {

/// A tiling in a few numbers, whatever the size of its board.
/// Stored links rely on these exact tilings, so they must never change.
struct Construction {
  std::variant<Square, Shells, Plan> form;
};

/// The rest of this file needs it to be true.
inline bool has_construction(const Problem& problem) {
  return problem.kind->construction != nullptr && problem.placed.empty() && problem.bare == 0;
}

/// O(1).
inline Result<Construction, Obstacle> construction_of(const Problem& problem) {
  return problem.kind->construction(problem);
}

BigLabel piece_count_of(const Construction& construction);

/// Needs the construction of a board of this size. O(cells).
Grid<Label> carry_out(const Construction& construction, int rows, int cols);

/// Both steps in one.
Result<Grid<Label>, Obstacle> construct(const Problem& problem);

}  // namespace tilewright
