#include "search/labels.hpp"

#include <algorithm>

namespace tilewright {
namespace {

std::vector<std::vector<Cell>> cells_by_label(const Grid<Label>& labels) {
  std::vector<std::vector<Cell>> pieces(std::ranges::max(labels.values));
  for (int at = 0; at < labels.size(); ++at) {
    if (labels.values[at] != 0) pieces[labels.values[at] - 1].push_back(labels.cell(at));
  }
  return pieces;
}

}  // namespace

Grid<Label> labels_of(const Problem& problem, const Puzzle& puzzle, const Placements& placements) {
  Grid<Label> labels(problem.rows, problem.cols);
  Label label = 0;
  for (const Placed& placed : problem.placed) {
    ++label;
    for (const Cell cell : placed.cells) labels[cell] = label;
  }
  for (const auto& [form, anchor] : placements) {
    if (puzzle.forms()[form].blank) continue;
    ++label;
    for (const Cell offset : puzzle.forms()[form].cells) labels[anchor + offset] = label;
  }
  renumber(labels);
  return labels;
}

Placements placements_in(const Puzzle& puzzle, const Grid<Label>& labels) {
  Placements placements;
  for (const std::vector<Cell>& cells : cells_by_label(labels)) {
    if (puzzle.cells[cells.front()] == Role::kClosed) continue;
    const auto form = std::ranges::find(puzzle.forms(), shape_of(cells), &Form::cells);
    placements.push_back({static_cast<int>(form - puzzle.forms().begin()), cells.front()});
  }
  return placements;
}

Problem from_position(Problem problem, const Grid<Label>& position) {
  std::erase_if(problem.placed,
                [&](const Placed& placed) { return position[placed.cells[0]] != 0; });
  for (std::vector<Cell>& cells : cells_by_label(position)) {
    const int piece = piece_with(problem.pieces(), shape_of(cells));
    problem.placed.push_back({piece, std::move(cells)});
  }
  return problem;
}

void renumber(Grid<Label>& labels) {
  std::vector<Label> numbers(labels.size() + 1);
  Label count = 0;
  for (Label& label : labels.values) {
    if (label != 0 && numbers[label] == 0) numbers[label] = ++count;
    label = numbers[label];
  }
}

}  // namespace tilewright
