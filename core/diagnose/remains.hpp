#pragma once

#include <vector>

#include "board/labelling.hpp"
#include "construct/square.hpp"

namespace tilewright {

/// What shows of a square's centre piece. Sets of inner cells are bit masks, by quarter.
struct Centre {
  static constexpr int kUnknown = -1;

  Label label = 0;
  unsigned shown = 0;  // Those that carry the label.
  unsigned bare = 0;   // Those that carry none, but for the pillar.
  int gap = kUnknown;  // The quarter that it leaves out.
};

/// What a program's calls have left on the floor. A faulty call writes over others, so a piece may
/// show in part, or not at all.
class Remains {
 public:
  /// The cells that carry one label.
  struct Patch {
    int size = 0;
    Cell first;
    Cell last;
    Label number = 0;  // On the program's counter, which may run through 0 or the alphabet.
  };

  /// Needs a ranked answer with a label in it. O(cells).
  Remains(const Labelling& answer, Cell pillar);

  /// Labels count from 1 up to this, without gaps.
  Label end() const { return static_cast<Label>(patches_.size()); }

  /// Whether each patch lies at the centre of a square, as it does after any recursion.
  bool centred() const { return centred_; }
  const Patch& patch(Label label) const { return patches_[label]; }

  /// Needs order >= 1. O(1).
  Centre centre_of(const Square& square) const;

  /// Whether no piece shows in it, but on the taken cell. O(its cells).
  bool is_bare(const Square& square) const;

 private:
  Label at(Cell cell) const { return ids_[cell] - skipped_ < end() ? ids_[cell] - skipped_ : 0; }

  const Grid<Label>& ids_;
  Cell pillar_;
  Label skipped_ = 0;  // 1 if the first label is a 0 that stands on bare cells.
  std::vector<Patch> patches_;
  bool centred_ = true;
};

}  // namespace tilewright
