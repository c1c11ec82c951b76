#include "construct/golomb.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

namespace tilewright {
namespace {

constexpr int kBlockOrder = 4;
constexpr std::ptrdiff_t kBlockSide = 1 << kBlockOrder;
using Pattern = std::array<Label, kBlockSide * kBlockSide>;

/// Writes a whole square, whose top left cell is at `out`.
void write_square(const Square& square, Label* out, std::ptrdiff_t stride) {
  const auto put = [&](Cell cell, BigLabel label) {
    const Cell offset = cell - square.corner;
    out[offset.row * stride + offset.col] = static_cast<Label>(label);
  };
  put(square.taken, square.taken_by);
  for_each_call(square, [&](const Square& call) {
    for (int which = 0; which < 4; ++which) {
      if (which != call.gap()) put(call.inner_cell(which), call.label);
    }
  });
}

/// A block without the pillar has its taken cell in a corner, so it is one of four patterns plus
/// its first label.
const Pattern& pattern_for(int gap) {
  static const std::array<Pattern, 4> kPatterns = [] {
    constexpr int kLast = kBlockSide - 1;
    std::array<Pattern, 4> patterns{};
    for (int which = 0; which < 4; ++which) {
      const Square block{kBlockOrder, {}, {which / 2 * kLast, which % 2 * kLast}, 0, 0};
      write_square(block, patterns[which].data(), kBlockSide);
    }
    return patterns;
  }();
  return kPatterns[gap];
}

void stamp_block(const Square& block, Label* out, std::ptrdiff_t stride) {
  // One SIMD register, in WebAssembly and natively.
  using Lanes = Label __attribute__((vector_size(16)));
  const Label* pattern = pattern_for(block.gap()).data();
  const auto first = static_cast<Label>(block.label);
  for (int row = 0; row < kBlockSide; ++row) {
    for (int col = 0; col < kBlockSide; col += 4) {
      Lanes lanes;
      std::memcpy(&lanes, pattern + row * kBlockSide + col, sizeof lanes);
      lanes += first;
      std::memcpy(out + row * stride + col, &lanes, sizeof lanes);
    }
  }
  const Cell taken = block.taken - block.corner;
  out[taken.row * stride + taken.col] = static_cast<Label>(block.taken_by);
}

/// Writes the blocks of `square` that start on row `top`.
void write_strip(const Square& square, int top, Label* strip, std::ptrdiff_t stride) {
  if (square.order > kBlockOrder) {
    const int left = square.quarter_of({top, square.corner.col});
    write_strip(square.quarter(left), top, strip, stride);
    write_strip(square.quarter(left + 1), top, strip, stride);
  } else if (square.taken_by == 0) {
    write_square(square, strip + square.corner.col, stride);
  } else {
    stamp_block(square, strip + square.corner.col, stride);
  }
}

}  // namespace

void golomb_strips(int order, Cell hole, const std::function<void(std::span<const Label>)>& take) {
  const Square floor = Square::floor(order, hole);
  Grid<Label> strip(1 << std::min(order, kBlockOrder), floor.side());
  for (int top = 0; top < floor.side(); top += strip.rows) {
    write_strip(floor, top, strip.values.data(), strip.cols);
    // Hand each strip over while it is still in cache.
    take(strip.values);
  }
}

Grid<Label> golomb_tiling(int order, Cell hole) {
  Grid<Label> grid(1 << order, 1 << order);
  auto next = grid.values.begin();
  golomb_strips(order, hole, [&](auto strip) { next = std::ranges::copy(strip, next).out; });
  return grid;
}

BigLabel golomb_label_at(int order, Cell hole, Cell cell) {
  Square square = Square::floor(order, hole);
  while (square.taken != cell) square = square.quarter(square.quarter_of(cell));
  return square.taken_by;
}

}  // namespace tilewright
