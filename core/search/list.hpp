#pragma once

#include "search/puzzle.hpp"

namespace tilewright {

/// Puts every tiling in `each`, once, and yields after doing so. The caller empties it. The first
/// is the construction's or solve's, and the order is always the same. False if the memory ran out
/// before the last. It needs no more for the tilings that have gone by.
Task<bool> list(Problem problem, std::size_t memory_limit, Grid<Label>& each);

}  // namespace tilewright
