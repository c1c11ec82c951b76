#pragma once

#include "search/puzzle.hpp"

namespace tilewright {

/// Covers as many cells as it can, with no piece needed and none used more often than it may be.
/// Puts each better answer in `best` and yields, so it can be left at any time. True once the last
/// of them is proved best, which may be never; false if the memory does not suffice.
Task<bool> fit_most(Problem problem, std::size_t memory_limit, Grid<Label>& best);

}  // namespace tilewright
