#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "board/problem.hpp"

namespace tilewright {

/// The largest floor whose answer fits in kMaxTextBytes in every format.
inline constexpr int kMaxTextOrder = 11;
inline constexpr int kMaxSide = 8192;

struct Layout;

/// One board of an input file. Smaller than a Problem, since there may be millions.
struct Case {
  int rows = 0;
  int cols = 0;
  Cell hole{};
};

/// How one judge writes a problem and its answer. The compiler names any of the first five members
/// that a record in format.cpp leaves out. The kind says which numbers the input has.
struct Format {
  const char* name;
  const char* title;  // What people call it.
  const Kind* kind;
  const Layout* layout;
  int judge_size;  // The judge's largest k, n, or number of cells.

  bool finds_answer = false;      // Wherever and however it is printed, and with no input too.
  const char* yes = nullptr;      // Set if each answer starts with a yes or a no.
  const char* no = nullptr;       // Set if some boards have no tiling.
  bool many_cases = false;        // The input starts with their number.
  bool size_on_own_line = false;  // Only matters when we write an input.
  bool hole_as_xy = false;        // Column, then row from the bottom.
  int label_cap = 0;  // Labels go up to this or the number of pieces, whichever is more. 0: no cap.
  std::int64_t (*answer_bytes)(Case) = nullptr;  // Set if an answer can outgrow kMaxTextBytes.

  // What courses vary.
  int base = 1;
  bool size_is_side = false;
  std::string hole_mark = "0";

  bool has_hole() const { return kind->holes == Holes::kOne; }
  bool has_order() const { return kind->sizing == Sizing::kOrder; }
};

std::span<const Format> formats();

/// Null for an unknown name.
const Format* find_format(std::string_view name);

/// The plainest format for Golomb's floor that has this layout.
const Format& floor_format(const Layout& layout);

Problem problem_of(const Format& format, Case board);

}  // namespace tilewright
