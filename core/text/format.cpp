#include "text/format.hpp"

#include <algorithm>
#include <array>

#include "construct/kinds.hpp"
#include "construct/tetromino.hpp"
#include "text/layout.hpp"

namespace tilewright {
namespace {

std::int64_t tetromino_answer_bytes(Case board) {
  const std::int64_t area = std::int64_t{board.rows} * board.cols;
  if (!tetrominoes_fit(board.rows, board.cols)) return 3;
  std::int64_t bytes = 4 + area;
  for (std::int64_t power = 1; power <= area / 4; power *= 10) bytes += area - 4 * (power - 1);
  return bytes;
}

}  // namespace

std::span<const Format> formats() {
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wmissing-field-initializers"
  static const std::array kFormats{
      Format{.name = "golomb",
             .title = "A grid of labels",
             .kind = &kGolomb,
             .layout = &kGridLayout,
             .judge_size = 8},
      Format{.name = "sashigane",
             .title = "Sashigane",
             .kind = &kSashigane,
             .layout = &kArmsLayout,
             .judge_size = 1000,
             .yes = "Yes"},
      Format{.name = "tetromino",
             .title = "I and L tetrominoes",
             .kind = &kTetromino,
             .layout = &kGridLayout,
             .judge_size = 200'000,
             .yes = "YES",
             .no = "NO",
             .many_cases = true,
             .label_cap = 1,
             .answer_bytes = tetromino_answer_bytes},
      Format{.name = "timus-1401",
             .title = "Timus 1401",
             .kind = &kGolomb,
             .layout = &kGridLayout,
             .judge_size = 9,
             .size_on_own_line = true,
             .label_cap = 1},
      Format{.name = "luogu-p1228",
             .title = "Luogu P1228",
             .kind = &kGolomb,
             .layout = &kCornersLayout,
             .judge_size = 10,
             .size_on_own_line = true},
      Format{.name = "baekjoon-14601",
             .title = "Baekjoon 14601",
             .kind = &kGolomb,
             .layout = &kGridLayout,
             .judge_size = 7,
             .size_on_own_line = true,
             .hole_as_xy = true,
             .label_cap = 19'000,
             .hole_mark = "-1"},
      Format{.name = "hackerrank-puzzle-and-pc",
             .title = "HackerRank: A Puzzle and a PC",
             .kind = &kGolomb,
             .layout = &kTriplesLayout,
             .judge_size = 8,
             .size_on_own_line = true},
      Format{.name = "auto",
             .title = "Whatever my program prints",
             .kind = &kGolomb,
             .layout = &kGridLayout,
             .judge_size = 8,
             .finds_answer = true},
  };
#pragma GCC diagnostic pop
  return kFormats;
}

const Format* find_format(std::string_view name) {
  for (const Format& format : formats()) {
    if (format.name == name) return &format;
  }
  return nullptr;
}

const Format& floor_format(const Layout& layout) {
  return *std::ranges::find(formats(), &layout, &Format::layout);
}

Problem problem_of(const Format& format, Case board) {
  Problem problem{format.kind, board.rows, board.cols};
  if (format.has_hole()) problem.holes = {board.hole};
  return problem;
}

}  // namespace tilewright
