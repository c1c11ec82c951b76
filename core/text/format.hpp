#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "construct/kinds.hpp"

namespace tilewright {

/// The largest floor whose answer fits in kMaxTextBytes in every format.
inline constexpr int kMaxTextOrder = 11;
inline constexpr int kMaxSide = 8192;

enum class Layout : std::uint8_t {
  kGrid,     // A label a cell.
  kArms,     // The number of pieces, then `r c h w` for each.
  kCorners,  // `row col type` for each piece.
  kTriples,  // The three cells of each piece.
};

/// How one judge writes a problem and its answer.
struct Format {
  const char* name = "";
  const Kind* kind = &kGolomb;
  Layout layout = Layout::kGrid;
  int judge_size = 0;             // The judge's largest k, n, or number of cells.
  const char* yes = nullptr;      // Set if each answer starts with a yes or a no.
  bool many_cases = false;        // The input starts with their number.
  bool size_on_own_line = false;  // Only matters when we write an input.
  bool hole_as_xy = false;        // Column, then row from the bottom.
  int label_cap = 0;  // Labels go up to this or the number of pieces, whichever is more. 0: no cap.

  // What courses vary.
  int base = 1;
  bool size_is_side = false;
  std::string hole_mark = "0";
};

std::span<const Format> formats();

/// Null for an unknown name.
const Format* find_format(std::string_view name);

/// One board of an input file. Smaller than a Problem, since there may be millions.
struct Case {
  int rows = 0;
  int cols = 0;
  Cell hole{};
};

Problem problem_of(const Format& format, Case board);

/// A Corners piece of type t + 1 opens towards quarter t.
constexpr Ell corner_piece(Cell corner, int quarter) {
  return {corner, quarter / 2 == 0 ? -1 : 1, quarter % 2 == 0 ? -1 : 1};
}

}  // namespace tilewright
