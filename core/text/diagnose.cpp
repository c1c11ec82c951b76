#include "text/diagnose.hpp"

#include <algorithm>

#include "board/words.hpp"
#include "construct/construct.hpp"

namespace tilewright {
namespace {

using Notes = std::vector<std::string>;

/// How many tokens an output has, and how they lie on its lines.
struct Outline {
  std::int64_t tokens = 0;
  int lines = 0;
  int first_width = 0;
  int odd_line = 0;  // The first line that is not `cols` wide.
  int odd_width = 0;
  bool even = true;
};

Outline outline_of(Scanner scanner, int cols) {
  Outline outline;
  for (Token token = scanner.next(); !token.text.empty();) {
    const int line = token.line;
    int width = 0;
    for (; !token.text.empty() && token.line == line; token = scanner.next()) ++width;
    outline.tokens += width;
    if (++outline.lines == 1) outline.first_width = width;
    outline.even = outline.even && width == outline.first_width;
    if (width != cols && outline.odd_line == 0) {
      outline.odd_line = line;
      outline.odd_width = width;
    }
  }
  return outline;
}

std::int64_t tokens_for_side(Layout layout, std::int64_t side) {
  if (layout == Layout::kGrid) return side * side;
  return (side * side - 1) / 3 * (layout == Layout::kCorners ? 3 : 6);
}

void explain_size(const Format& format, const Problem& problem, const Scanner& output,
                  Notes& notes) {
  const int side = problem.rows;
  const Outline found = outline_of(output, side);
  if (found.tokens == tokens_for_side(format.layout, side)) return;
  const int order = order_of(problem);
  if (format.layout == Layout::kGrid && found.tokens == side && found.lines == side) {
    notes.emplace_back("Each row is one unbroken word. Print a space between labels.");
  } else if (!format.size_is_side && found.tokens == tokens_for_side(format.layout, order)) {
    notes.push_back(say({"The output fits a floor of ", dimensions(order, order),
                         ", so k was taken for the side. The side is 2^k = ", side, "."}));
  } else if (format.size_is_side && side < 16 &&
             found.tokens == tokens_for_side(format.layout, 1 << side)) {
    notes.push_back(say({"The output fits a floor of ", dimensions(1 << side, 1 << side),
                         ", so the side was taken for k. This input gives the side itself."}));
  } else if (format.layout == Layout::kGrid && found.even) {
    notes.push_back(
        say({"The output has ", counted(found.lines, "row"), " of ",
             counted(found.first_width, "label"), "; the floor is ", dimensions(side, side), "."}));
  } else if (format.layout == Layout::kGrid) {
    notes.push_back(say({"Line ", found.odd_line, " has ", counted(found.odd_width, "label"),
                         "; a row of this floor has ", side, "."}));
  }
}

struct OtherHole {
  Cell hole;
  const char* cause;
};

std::vector<OtherHole> other_holes(const Format& format, Case board) {
  const auto [row, col] = board.hole;
  const int last = board.rows - 1;
  if (format.hole_as_xy) {
    return {{{last - col, last - row}, "x and y are swapped"},
            {{last - row, col}, "rows are counted from the top, but y counts from the bottom"},
            {{col, last - row},
             "x y is read as row and column, but x is the column and y the row "
             "counted from the bottom"},
            {{row - 1, col + 1}, "x and y are counted from 0, but the input counts from 1"}};
  }
  return {{{col, row}, "row and column are swapped"},
          format.base == 1 ? OtherHole{{row + 1, col + 1},
                                       "r and c are counted from 0, but the input counts from 1"}
                           : OtherHole{{row - 1, col - 1},
                                       "r and c are counted from 1, but the input counts from 0"},
          {{last - row, col}, "rows are counted from the bottom, but they count from the top"}};
}

void explain_hole(const Format& format, Case board, const Scanner& output,
                  const Judgement& judgement, Notes& notes) {
  const auto passes = [&](Cell hole, Reading reading) {
    const Case other{board.rows, board.cols, hole};
    return judge(format, {&other, 1}, output, reading).verdict.ok();
  };
  for (const auto& [hole, cause] : other_holes(format, board)) {
    if (hole == board.hole || !judgement.answer.ids.holds(hole, 0) || !passes(hole, {})) continue;
    notes.push_back(say({"This is a right answer for a hole at ", named(hole), ", not ",
                         named(board.hole), ". It looks as if ", cause, "."}));
  }
  if (format.layout == Layout::kGrid || !notes.empty()) return;
  const Cell shifted = board.hole + Cell{1, 1};
  const Reading from_zero{.list_base = 0};
  if (passes(board.hole, from_zero) ||
      (judgement.problem.bounds().contains(shifted) && passes(shifted, from_zero))) {
    notes.emplace_back(
        "This is a right answer if rows and columns are counted from 0, but they count from 1.");
  }
}

void explain_labels(const Format& format, std::span<const Case> cases, const Scanner& output,
                    Notes& notes) {
  if (judge(format, cases, output, {.labels_are_colours = true}).verdict.ok()) {
    notes.emplace_back(
        "The shapes are right, but labels are reused as colours. Give each piece its own label.");
    return;
  }
  if (format.kind != &kTetromino) return;
  std::vector<Case> swapped(cases.begin(), cases.end());
  for (Case& board : swapped) std::swap(board.rows, board.cols);
  if (judge(format, swapped, output).verdict.ok()) {
    notes.emplace_back("This is a right answer with rows and columns swapped. Rows come first.");
  }
}

}  // namespace

Notes diagnose(const Format& format, std::span<const Case> cases, const Scanner& output,
               const Judgement& judgement) {
  Notes notes;
  const Verdict& verdict = judgement.verdict;
  if (verdict.unreadable) {
    if (Scanner(output).next().text.empty()) return {"The output is empty."};
    if (format.kind == &kGolomb) explain_size(format, judgement.problem, output, notes);
    return notes;
  }
  if (format.kind != &kTetromino) explain_hole(format, cases.front(), output, judgement, notes);
  const auto is_misshapen = [](const Fault& fault) {
    return std::string_view(fault.code) == "wrong-shape";
  };
  if (format.layout == Layout::kGrid && notes.empty() &&
      std::ranges::any_of(verdict.faults, is_misshapen)) {
    explain_labels(format, cases, output, notes);
  }
  return notes;
}

}  // namespace tilewright
