#include "search/symmetry.hpp"

#include <algorithm>

namespace tilewright {
namespace {

int image_of(const std::vector<Form>& forms, const Form& form, const Symmetry& symmetry) {
  std::vector<Cell> cells = form.cells;
  for (Cell& cell : cells) cell = symmetry.apply(cell);
  const Shape shape = shape_of(cells);
  for (int i = 0; i < std::ssize(forms); ++i) {
    if (forms[i].blank == form.blank && forms[i].cells == shape) return i;
  }
  return -1;
}

/// The forms of a counted piece must all become forms of one piece, with the same stock.
bool keeps_stock(const Puzzle& puzzle, const std::vector<int>& images) {
  std::vector<int> partners(puzzle.stock.size(), -1);
  for (std::size_t i = 0; i < images.size(); ++i) {
    if (images[i] < 0) return false;
    const int piece = puzzle.forms()[i].piece;
    const int partner = puzzle.forms()[images[i]].piece;
    if (puzzle.stock[piece] != puzzle.stock[partner]) return false;
    const int earlier = std::exchange(partners[piece], partner);
    if (puzzle.stock[piece].is_counted() && earlier >= 0 && earlier != partner) return false;
  }
  return true;
}

}  // namespace

Cell Symmetry::apply(Cell cell) const {
  cell = cell - box.corner();
  if ((bits & 4) != 0) cell = transposed(cell);
  if ((bits & 2) != 0) cell.row = box.rows - 1 - cell.row;
  if ((bits & 1) != 0) cell.col = box.cols - 1 - cell.col;
  return cell + box.corner();
}

Placement Symmetry::apply(const Puzzle& puzzle, Placement placement) const {
  Cell first = apply(placement.anchor);
  for (const Cell offset : puzzle.forms()[placement.form].cells) {
    first = std::min(first, apply(placement.anchor + offset));
  }
  return {images[placement.form], first};
}

Task<std::vector<Symmetry>> symmetries_of(const Puzzle& puzzle) {
  const Grid<Role>& cells = puzzle.cells;
  Pace pace;
  Rect box;
  for (int at = 0; at < cells.size(); ++at) {
    if (cells.values[at] != Role::kClosed) box = box.including(cells.cell(at));
    if (pace.due(4)) co_yield kNoEstimate;
  }
  std::vector<Symmetry> found;
  for (int bits = 0; bits < 8; ++bits) {
    Symmetry symmetry{bits, box};
    int at = 0;
    for (; at < cells.size(); ++at) {
      const Role role = cells.values[at];
      if (role != Role::kClosed && !cells.holds(symmetry.apply(cells.cell(at)), role)) break;
      if (pace.due(4)) co_yield kNoEstimate;
    }
    if (at < cells.size()) continue;
    for (const Form& form : puzzle.forms()) {
      symmetry.images.push_back(image_of(puzzle.forms(), form, symmetry));
      if (pace.due(std::ssize(puzzle.forms()))) co_yield kNoEstimate;
    }
    symmetry.keeps_stock = keeps_stock(puzzle, symmetry.images);
    found.push_back(std::move(symmetry));
  }
  co_return found;
}

}  // namespace tilewright
