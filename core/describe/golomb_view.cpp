#include "describe/golomb_view.hpp"

namespace tilewright {
namespace {

struct WindowWalk {
  int floor_order;
  Sequence sequence;
  int shift;
  Rect area;
  Window window;

  /// `place` is the square's place in its level, and `taken_by` an index into the window.
  void visit(const Square& square, BigLabel place, Label taken_by) {
    const int side = square.side() >> shift;
    const Rect seen{square.corner.row >> shift, square.corner.col >> shift, side, side};
    if (!seen.meets(area)) return;
    if (side == 1) {
      window.cells[seen.corner() - area.corner()] = taken_by;
      return;
    }
    const int depth = floor_order - square.order;
    const BigLabel step =
        sequence == Sequence::kByLevel ? golomb_piece_count(depth) + place + 1 : square.label;
    const auto piece = static_cast<Label>(window.labels.size());
    window.labels.push_back(static_cast<double>(square.label));
    window.steps.push_back(static_cast<double>(step));
    window.depths.push_back(depth);
    window.directions.push_back(square.gap());
    for (int which = 0; which < 4; ++which) {
      visit(square.quarter(which), 4 * place + which, which == square.gap() ? taken_by : piece);
    }
  }
};

}  // namespace

Window golomb_window(const Square& floor, Sequence sequence, int shift, Rect area) {
  WindowWalk walk{floor.order, sequence, shift, area, {Grid<Label>(area.rows, area.cols)}};
  walk.visit(floor, 0, 0);
  return std::move(walk.window);
}

std::vector<Call> golomb_calls(const Square& floor, Sequence sequence, BigLabel step) {
  if (sequence == Sequence::kByLevel) {
    int depth = 0;
    while (golomb_piece_count(depth + 1) < step) ++depth;
    const BigLabel place = step - golomb_piece_count(depth) - 1;
    std::vector<Call> calls{{floor, 0, 1}};
    for (int level = 1; level <= depth; ++level) {
      const auto which = static_cast<int>(place >> (2 * (depth - level)) & 3);
      calls.push_back({calls.back().square.quarter(which), which, golomb_piece_count(level + 1)});
    }
    return calls;
  }
  std::vector<Call> calls{{floor, 0, floor.last_label()}};
  for (Square square = floor; square.label != step;) {
    const auto which =
        static_cast<int>((step - square.label - 1) / golomb_piece_count(square.order - 1));
    square = square.quarter(which);
    calls.push_back({square, which, square.last_label()});
  }
  return calls;
}

}  // namespace tilewright
