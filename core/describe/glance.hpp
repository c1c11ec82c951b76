#pragma once

#include "construct/construct.hpp"

// A construction is drawn from its few numbers, and never stored. For a Square, see golomb_view.

namespace tilewright {

/// A cell of a glance is `label << 2 * kLookBits | group << kLookBits | direction`, with the last
/// two as in Survey, or 0 on a hole. So a picture needs no table of millions of pieces.
inline constexpr int kLookBits = 3;

/// The cells at `area` times 2^shift, which must lie on the board. O(area + side).
Grid<Label> glance(const Problem& problem, const Construction& construction, int shift, Rect area);

struct Whereabouts {
  Rect piece;
  Rect block;  // Of a plan, or else empty.
};

/// Both are empty if there is no such piece. O(side).
Whereabouts whereabouts(const Construction& construction, Label label);

}  // namespace tilewright
