#pragma once

#include "search/draft.hpp"
#include "search/random.hpp"

namespace tilewright {

/// `area` and `margin` cells all round it, as far as the board goes.
Rect grown(Rect area, int margin, Rect board);

/// The part of `source` within `outer`.
Puzzle window_of(const Puzzle& source, Rect outer);

/// Goes once over a full draft, and tiles one small window after another afresh, at random. No
/// window ends up with more bare cells than the stock allows; when `thrifty`, it tries for fewer
/// than it had. Returns how many bare cells that saved.
Task<int> stir(Draft& draft, Random& random, bool thrifty);

}  // namespace tilewright
