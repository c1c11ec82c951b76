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

  /// One call's square, and the quarter that it takes for the gap.
  struct Frame {
    Cell corner;
    int half;
    Cell taken;
    int gap;

    Cell inner(int which) const {
      return corner + Cell{half - 1 + which / 2, half - 1 + which % 2};
    }
    Cell corner_of(int which) const { return corner + Cell{which / 2 * half, which % 2 * half}; }
  };

  /// The slip, if it lies in the call for this quarter.
  Slip slip_in(const Frame& frame, int which) const {
    const bool here =
        which == program_.quarter && (program_.only_gap < 0 || program_.only_gap == frame.gap);
    return here ? program_.slip : Slip::kNone;
  }

  Cell taken_given(const Frame& frame, int which) const {
    const Slip slip = slip_in(frame, which);
    if (slips(Slip::kSameTaken)) return pillar_;
    if (which == frame.gap || slip == Slip::kParentsTaken) return frame.taken;
    if (slip == Slip::kCornerTaken) return frame.corner_of(which);
    return frame.inner(which) +
           Cell{0, slip == Slip::kTakenMixed ? frame.corner.row - frame.corner.col : 0};
  }

  /// Calls for one quarter, and adds it to `bare` if that leaves it untiled.
  void descend(const Frame& frame, int which, Cell truth, std::vector<Rect>& bare) {
    const Slip slip = slip_in(frame, which);
    const Cell corner = frame.corner_of(which);
    const Rect square{corner.row, corner.col, frame.half, frame.half};
    Cell place = slip == Slip::kSiblingsCorner ? frame.corner_of(program_.other) : corner;
    if (slip == Slip::kCornerMixed) place = transposed(place);
    const bool missing = slip == Slip::kCallMissing;
    const bool unfilled = frame.half == 2 && slips(Slip::kShortFill) && place != Cell{};
    if (frame.half > 1 && (missing || unfilled)) bare.push_back(square);
    if (frame.half > 1 && place != corner) misplaced.push_back(square);
    if (!missing) call(place, frame.half, taken_given(frame, which), truth);
  }

  /// True if the program has a way of its own with this 2 × 2 square.
  bool fill_smallest(const Frame& frame) {
    const bool skips = slips(Slip::kShortFill) && frame.corner != Cell{};
    if (!skips && (!program_.style.fills_bare || program_.style.label_after)) return false;
    for (int which = 0; which < 4 && !skips; ++which) {
      const Cell cell = frame.inner(which);
      if (labels.holds(cell, 0) && cell != pillar_) lay(cell, next_);
    }
    ++next_;
    return true;
  }

  Label lay_centre(const Frame& frame, int left_out) {
    const Style& style = program_.style;
    for (int which = 0; which < 4 && (style.label_after || !style.lay_by_turns); ++which) {
      if (which != left_out) lay(frame.inner(which), next_);
    }
    return next_++;
  }

  std::array<int, 4> quarters_in_order(int gap) const {
    std::array<int, 4> quarters = program_.style.quarters;
    for (int i = 3; i > 0 && program_.style.gap_first; --i) {
      if (quarters[i] == gap) std::swap(quarters[i], quarters[i - 1]);
    }
    return quarters;
  }

  /// `truth` is the taken cell that a right program would have here.
  void call(Cell corner, int size, Cell taken, Cell truth) {
    const Style& style = program_.style;
    if (size == 1) {
      next_ += style.cells_count ? 1 : 0;
      return;
    }
    const Frame frame{corner, size / 2, taken, chosen_gap(corner, size, taken)};
    if (size == 2 && fill_smallest(frame)) return;
    const int true_gap = quarter_of(corner, frame.half, truth);
    const int left_out =
        slips(Slip::kPieceTurned) && frame.gap == program_.quarter ? program_.other : frame.gap;
    if (left_out != true_gap && !astray()) first_turned = {corner.row, corner.col, size, size};

    const Label label = style.label_after ? 0 : lay_centre(frame, left_out);
    std::vector<Rect> bare;
    for (const int which : quarters_in_order(frame.gap)) {
      if (style.lay_by_turns && !style.label_after && which != left_out)
        lay(frame.inner(which), label);
      descend(frame, which, which == true_gap ? truth : frame.inner(which), bare);
    }
    if (style.label_after) lay_centre(frame, left_out);
    if (!astray()) first_bare = bare;
  }

  Program program_;
  Cell pillar_;
  Label next_;
};

}  // namespace tilewright
