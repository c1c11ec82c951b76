#pragma once

#include <optional>

#include "text/find.hpp"

// Why `auto` has no grid to judge. Each is O(text).

namespace tilewright {

/// Rows that look tiled but make no complete grid, after `complete` if there is one. An earlier
/// board must not stand in for them.
std::optional<Fault> broken_grid(const Printout& printout, const FoundGrid* complete, Sides sides,
                                 const Case* floor);

Fault no_grid(const Printout& printout, const Case* floor);

Fault wrong_size(const FoundGrid& grid, Case floor);

}  // namespace tilewright
