#include "search/puzzle.hpp"

#include <algorithm>

namespace tilewright {
namespace {

Form form_of(int piece, Shape cells) {
  const Rect bounds = bounds_of(cells);
  return {piece, std::move(cells), bounds};
}

/// Smallest first, since small pieces leave the most ways to go on.
std::vector<Piece> every_ell(int side) {
  std::vector<Piece> ells;
  for (int longer = 1; longer < side; ++longer) {
    for (int shorter = 1; shorter <= longer; ++shorter) {
      ells.push_back({orientations(cells_of({{}, longer, shorter}), true, true), {}});
    }
  }
  return ells;
}

}  // namespace

int Puzzle::required_cells() const {
  return static_cast<int>(std::ranges::count(cells.values, Role::kRequired));
}

bool Puzzle::is_unlimited() const {
  return std::ranges::all_of(stock, [](Stock left) { return left.needed == 0 && !left.exact; });
}

Puzzle puzzle_of(const Problem& problem, std::size_t memory_limit) {
  Puzzle puzzle{Grid<Role>(problem.rows, problem.cols, Role::kRequired), {}, {}, memory_limit};
  for (const Cell hole : problem.holes) puzzle.cells[hole] = Role::kClosed;
  const std::vector<Piece> ells =
      every_ell(problem.kind->pieces == Pieces::kEveryEll ? problem.rows : 0);
  std::vector<Form> forms;
  for (const Piece& piece : ells.empty() ? problem.pieces() : ells) {
    if (!piece.stock.available()) continue;
    const auto index = static_cast<int>(puzzle.stock.size());
    puzzle.stock.push_back(piece.stock);
    for (const Shape& shape : piece.orientations) forms.push_back(form_of(index, shape));
  }
  puzzle.shared_forms = std::make_shared<const std::vector<Form>>(std::move(forms));
  return puzzle;
}

Puzzle transposed(const Puzzle& puzzle) {
  Puzzle turned = on_board(puzzle, Grid<Role>(puzzle.cells.cols, puzzle.cells.rows));
  for (Cell at; at.row < puzzle.cells.rows; ++at.row) {
    for (at.col = 0; at.col < puzzle.cells.cols; ++at.col)
      turned.cells[transposed(at)] = puzzle.cells[at];
  }
  std::vector<Form> forms;
  for (Form form : puzzle.forms()) {
    for (Cell& cell : form.cells) cell = transposed(cell);
    forms.push_back(form_of(form.piece, shape_of(form.cells)));
  }
  turned.shared_forms = std::make_shared<const std::vector<Form>>(std::move(forms));
  return turned;
}

Puzzle on_board(const Puzzle& puzzle, Grid<Role> cells) {
  return {std::move(cells), puzzle.shared_forms, puzzle.stock, puzzle.memory_limit};
}

}  // namespace tilewright
