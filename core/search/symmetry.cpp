#include "search/symmetry.hpp"

#include <algorithm>

namespace tilewright {
namespace {

bool keeps_board(const Grid<Role>& cells, Symmetry symmetry) {
  for (int at = 0; at < cells.size(); ++at) {
    if (!cells.holds(symmetry.apply(cells.cell(at), cells.bounds()), cells.values[at]))
      return false;
  }
  return true;
}

bool keeps_pieces(const std::vector<Form>& forms, Symmetry symmetry) {
  return std::ranges::all_of(forms, [&](const Form& form) {
    std::vector<Cell> cells = form.cells;
    for (Cell& cell : cells) cell = symmetry.apply(cell, {});
    const auto image = std::ranges::find(forms, shape_of(cells), &Form::cells);
    return image != forms.end() && image->piece == form.piece;
  });
}

}  // namespace

Cell Symmetry::apply(Cell cell, Rect board) const {
  if (transpose) cell = transposed(cell);
  return {flip_rows ? board.rows - 1 - cell.row : cell.row,
          flip_cols ? board.cols - 1 - cell.col : cell.col};
}

std::vector<Symmetry> symmetries_of(const Puzzle& puzzle) {
  std::vector<Symmetry> found;
  for (int bits = 0; bits < 8; ++bits) {
    const Symmetry symmetry{(bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0};
    if (keeps_board(puzzle.cells, symmetry) && keeps_pieces(puzzle.forms(), symmetry)) {
      found.push_back(symmetry);
    }
  }
  return found;
}

}  // namespace tilewright
