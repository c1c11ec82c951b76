#include "text/format.hpp"

#include <array>

namespace tilewright {

std::span<const Format> formats() {
  static const std::array<Format, 7> kFormats{{
      {.name = "golomb", .judge_size = 8},
      {.name = "sashigane",
       .kind = &kSashigane,
       .layout = Layout::kArms,
       .judge_size = 1000,
       .yes = "Yes"},
      {.name = "tetromino",
       .kind = &kTetromino,
       .judge_size = 200'000,
       .yes = "YES",
       .many_cases = true,
       .label_cap = 1},
      {.name = "timus-1401", .judge_size = 9, .size_on_own_line = true, .label_cap = 1},
      {.name = "luogu-p1228",
       .layout = Layout::kCorners,
       .judge_size = 10,
       .size_on_own_line = true},
      {.name = "baekjoon-14601",
       .judge_size = 7,
       .size_on_own_line = true,
       .hole_as_xy = true,
       .label_cap = 19'000,
       .hole_mark = "-1"},
      {.name = "hackerrank-puzzle-and-pc",
       .layout = Layout::kTriples,
       .judge_size = 8,
       .size_on_own_line = true},
  }};
  return kFormats;
}

const Format* find_format(std::string_view name) {
  for (const Format& format : formats()) {
    if (format.name == name) return &format;
  }
  return nullptr;
}

Problem problem_of(const Format& format, Case board) {
  Problem problem{format.kind, board.rows, board.cols};
  if (format.kind != &kTetromino) problem.holes = {board.hole};
  return problem;
}

}  // namespace tilewright
