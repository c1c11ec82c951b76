#pragma once

#include "search/solve.hpp"

namespace tilewright {

/// A random tiling, which depends on the arguments alone. It is exactly uniform for dominoes on a
/// board with no enclosed hole, and wherever counting takes about `steps` or fewer. A step is one
/// state carried over one cell, and a machine does some tens of millions in a second.
Task<Solution> sample(Problem problem, std::size_t memory_limit, std::uint64_t seed, double steps);

}  // namespace tilewright
