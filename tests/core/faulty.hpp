#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/grid.hpp"

namespace tilewright {

/// A slip in a program for Golomb's floor.
enum class Slip : std::uint8_t {
  kNone,
  kAlwaysTopLeft,  // The centre piece always opens to the top left.
  kPieceTurned,    // One case lays the wrong piece, but makes the right calls.
  kAxesSwapped,    // Each call takes the taken cell's row for its column.
  kSameTaken,      // Every call is given the pillar.
  kParentsTaken,   // One call is given its caller's taken cell.
  kCornerTaken,    // One call is given its own corner as the taken cell.
  kTakenMixed,     // One call's taken cell has its column worked out from the row.
  kShortSearch,    // The loop that looks for the taken cell stops at `size`, not `top + size`.
  kShortFill,      // So does the loop that fills a 2 × 2 square.
  kCallMissing,
  kSiblingsCorner,  // One call is given another quarter's corner.
  kCornerMixed,     // One call's corner has its row and column swapped.
};

/// The ways in which right programs differ.
struct Style {
  std::array<int, 4> quarters{0, 1, 2, 3};
  bool gap_first = false;     // The quarter with the taken cell goes before the others.
  bool label_after = false;   // The centre piece is numbered and laid after the calls.
  bool lay_by_turns = false;  // Each of its cells is laid just before that quarter's call.
  bool cells_count = false;   // Calls on a single cell use up a label too.
  bool pillar_last = false;   // The pillar is printed whatever lies on it.
  bool fills_bare = false;    // A 2 × 2 square is tiled by labelling whatever is bare in it.
  bool lists = false;  // It prints its pieces, and their reader keeps the first on each cell.
  Label start = 1;
};

struct Program {
  Style style;
  Slip slip = Slip::kNone;
  int quarter = 0;    // The call or case with the slip,
  int other = 1;      // what it is mistaken for,
  int only_gap = -1;  // and the only branch that has it, if there is one for each gap.
};

/// Runs a program, and notes where it first leaves the right recursion. Shares nothing with core/.
class FaultyRunner {
 public:
  FaultyRunner(const Program& program, int order, Cell pillar)
      : labels(1 << order, 1 << order),
        program_(program),
        pillar_(pillar),
        next_(program.style.start) {
    call({}, labels.rows, pillar, pillar);
    if (program.style.pillar_last) labels[pillar] = 0;
  }

  Grid<Label> labels;
  std::optional<Rect> first_turned;  // Unless something else went wrong before.
  std::vector<Rect> misplaced;       // Every square whose call went elsewhere.
  std::vector<Rect> first_bare;      // Likewise. A missing call counts when its caller returns.

 private:
  static int quarter_of(Cell corner, int half, Cell cell) {
    return (cell.row >= corner.row + half ? 2 : 0) + (cell.col >= corner.col + half ? 1 : 0);
  }

  bool astray() const { return first_turned || !first_bare.empty() || !misplaced.empty(); }
  bool slips(Slip slip) const { return program_.slip == slip; }

  void lay(Cell cell, Label label) {
    const bool kept = program_.style.lists && (cell == pillar_ || !labels.holds(cell, 0));
    if (labels.contains(cell) && !kept) labels[cell] = label;
  }

  int chosen_gap(Cell corner, int size, Cell taken) const {
    if (slips(Slip::kAlwaysTopLeft)) return 0;
    const int gap = quarter_of(corner, size / 2, taken);
    if (slips(Slip::kAxesSwapped)) return gap / 2 + gap % 2 * 2;
    return slips(Slip::kShortSearch) && corner != Cell{} ? 0 : gap;
  }

  /// `truth` is the taken cell that a right program would have here.
  void call(Cell corner, int size, Cell taken, Cell truth) {
    const Style& style = program_.style;
    if (size == 1) {
      next_ += style.cells_count ? 1 : 0;
      return;
    }
    const int half = size / 2;
    const auto inner = [&](int which) {
      return corner + Cell{half - 1 + which / 2, half - 1 + which % 2};
    };
    const auto corner_of = [&](int which) {
      return corner + Cell{which / 2 * half, which % 2 * half};
    };
    const int true_gap = quarter_of(corner, half, truth);
    const int gap = chosen_gap(corner, size, taken);
    const int left_out =
        slips(Slip::kPieceTurned) && gap == program_.quarter ? program_.other : gap;
    if (size == 2 && slips(Slip::kShortFill) && corner != Cell{}) {
      ++next_;
      return;
    }
    if (size == 2 && style.fills_bare && !style.label_after) {
      for (int which = 0; which < 4; ++which) {
        if (labels.holds(inner(which), 0) && inner(which) != pillar_) lay(inner(which), next_);
      }
      ++next_;
      return;
    }
    if (left_out != true_gap && !astray()) first_turned = {corner.row, corner.col, size, size};

    Label label = 0;
    const auto lay_piece = [&] {
      label = next_++;
      for (int which = 0; which < 4 && (style.label_after || !style.lay_by_turns); ++which) {
        if (which != left_out) lay(inner(which), label);
      }
    };
    if (!style.label_after) lay_piece();
    std::array<int, 4> quarters = style.quarters;
    if (style.gap_first)
      std::stable_partition(quarters.begin(), quarters.end(),
                            [&](int which) { return which == gap; });
    std::vector<Rect> bare;
    for (const int which : quarters) {
      if (style.lay_by_turns && !style.label_after && which != left_out) lay(inner(which), label);
      const bool here =
          which == program_.quarter && (program_.only_gap < 0 || program_.only_gap == gap);
      Cell given = which == gap ? taken : inner(which);
      Cell place = corner_of(which);
      if (slips(Slip::kSameTaken)) given = pillar_;
      if (here && slips(Slip::kParentsTaken)) given = taken;
      if (here && slips(Slip::kCornerTaken) && which != gap) given = corner_of(which);
      if (here && slips(Slip::kTakenMixed) && which != gap) given.col += corner.row - corner.col;
      if (here && slips(Slip::kSiblingsCorner)) place = corner_of(program_.other);
      if (here && slips(Slip::kCornerMixed)) place = transposed(place);
      const bool missing = here && slips(Slip::kCallMissing);
      const Rect square{corner_of(which).row, corner_of(which).col, half, half};
      const bool unfilled = half == 2 && slips(Slip::kShortFill) && place != Cell{};
      if (half > 1 && (missing || unfilled)) bare.push_back(square);
      if (half > 1 && place != square.corner()) misplaced.push_back(square);
      if (!missing) call(place, half, given, which == true_gap ? truth : inner(which));
    }
    if (style.label_after) lay_piece();
    if (!astray()) first_bare = bare;
  }

  Program program_;
  Cell pillar_;
  Label next_;
};

}  // namespace tilewright
