#include "diagnose/remains.hpp"

#include <algorithm>
#include <bit>

namespace tilewright {
namespace {

/// Whether two distinct cells both touch the centre of the smallest square that holds them.
bool share_centre(Cell a, Cell b) {
  const int half = static_cast<int>(std::bit_floor<unsigned>((a.row ^ b.row) | (a.col ^ b.col)));
  const auto is_inner = [half](int at) { return ((at + 1) % (2 * half) | 1) == (half | 1); };
  return half == 1 || (is_inner(a.row) && is_inner(a.col) && is_inner(b.row) && is_inner(b.col));
}

}  // namespace

Remains::Remains(const Labelling& answer, Cell pillar)
    : ids_(answer.ids),
      pillar_(pillar),
      skipped_(answer.name_of(1) == "0" && std::ranges::count(ids_.values, 1) != 3 ? 1 : 0),
      patches_(answer.former_ids().size() - skipped_) {
  for (Label label = 1; label < end(); ++label) {
    const Label id = answer.former_ids()[label + skipped_];
    patches_[label].number =
        id < Labelling::kFirstWordId ? id : answer.name_of(label + skipped_)[0] - '0';
  }
  for (int index = 0; centred_ && index < ids_.size(); ++index) {
    const Cell cell = ids_.cell(index);
    if (at(cell) == 0) continue;
    Patch& patch = patches_[at(cell)];
    if (++patch.size == 1) {
      patch.first = cell;
    } else {
      centred_ =
          share_centre(patch.first, cell) && (patch.size == 2 || share_centre(patch.last, cell));
    }
    patch.last = cell;
  }
}

Centre Remains::centre_of(const Square& square) const {
  Centre centre;
  for (int which = 0; which < 4; ++which) {
    const Cell cell = square.inner_cell(which);
    const Label label = at(cell);
    if (label == 0 && cell != pillar_) centre.bare |= 1U << which;
    // Only the pieces of the smallest squares have two cells in one of them.
    const auto [size, first, last, number] = patch(label);
    const bool smallest = size > 1 && ((first.row ^ last.row) | (first.col ^ last.col)) == 1;
    if (label == 0 || smallest != (square.order == 1)) continue;
    if (size > patch(centre.label).size) centre = {label, 0, centre.bare};
    if (label == centre.label) centre.shown |= 1U << which;
  }
  // A cell that is still bare was never covered, whatever became of the others.
  const unsigned left_out = std::popcount(centre.shown) == 3 ? 15 - centre.shown : centre.bare;
  if (std::has_single_bit(left_out)) centre.gap = std::countr_zero(left_out);
  return centre;
}

bool Remains::is_bare(const Square& square) const {
  for (int index = 0; index < square.side() * square.side(); ++index) {
    const Cell cell = square.corner + Cell{index / square.side(), index % square.side()};
    if (cell != square.taken && at(cell) != 0) return false;
  }
  return true;
}

}  // namespace tilewright
