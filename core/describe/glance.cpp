#include "describe/glance.hpp"

#include <algorithm>

#include "describe/survey.hpp"

namespace tilewright {
namespace {

constexpr Label with_look(Label label, int group, int direction) {
  return (label << kLookBits | group) << kLookBits | direction;
}

void glance_at_shells(Shells shells, int shift, Rect area, Grid<Label>& seen) {
  std::vector<Label> by_row(shells.side);
  std::vector<Label> by_col(shells.side);
  Label label = 0;
  for (const auto& [corner, down, right] : sashigane_pieces(shells.side, shells.hole)) {
    by_row[corner.row] = by_col[corner.col] =
        with_look(++label, 0, (down > 0 ? 2 : 0) + (right > 0 ? 1 : 0));
  }
  auto next = seen.values.begin();
  for (int row = area.top; row < area.bottom(); ++row) {
    for (int col = area.left; col < area.right(); ++col)
      *next++ = std::max(by_row[row << shift], by_col[col << shift]);
  }
}

/// A block's cells as a glance shows them, with labels from 1.
Grid<Label> look_of_block(const Problem& problem, const Block& block) {
  Grid<Label> cells = carry_out({{{0, 0, block.rows, block.cols}, block}}, block.rows, block.cols);
  const Survey found = survey(problem, cells, block.piece_count());
  for (Label& cell : cells.values)
    cell = with_look(cell, found.groups[cell], found.directions[cell]);
  return cells;
}

void glance_at_plan(const Problem& problem, const Plan& plan, int shift, Rect area,
                    Grid<Label>& seen) {
  const auto first_sample = [&](int line) { return (line + (1 << shift) - 1) >> shift; };
  Label earlier = 0;
  for (const Fill& fill : plan) {
    const Grid<Label> block = look_of_block(problem, fill.block);
    const Label per_block = with_look(fill.block.piece_count(), 0, 0);
    const Label per_band = fill.area.cols / block.cols * per_block;
    const int left = std::max(area.left, first_sample(fill.area.left));
    const int right = std::min(area.right(), first_sample(fill.area.right()));
    const int bottom = std::min(area.bottom(), first_sample(fill.area.bottom()));
    for (int row = std::max(area.top, first_sample(fill.area.top)); row < bottom; ++row) {
      const int down = (row << shift) - fill.area.top;
      const Label* pattern = &block[{down % block.rows, 0}];
      const Label band = earlier + down / block.rows * per_band;
      for (int col = left; col < right; ++col) {
        const int across = (col << shift) - fill.area.left;
        const Label cell = pattern[across % block.cols];
        seen[{row - area.top, col - area.left}] =
            cell == 0 ? 0 : band + across / block.cols * per_block + cell;
      }
    }
    earlier += with_look(fill.piece_count(), 0, 0);
  }
}

Whereabouts whereabouts_in_plan(const Plan& plan, int earlier) {
  for (const Fill& fill : plan) {
    if (earlier >= fill.piece_count()) {
      earlier -= fill.piece_count();
      continue;
    }
    const Block& block = fill.block;
    const int across = fill.area.cols / block.cols;
    const int copy = earlier / block.piece_count();
    const char letter = static_cast<char>('A' + earlier % block.piece_count());
    Whereabouts found{{},
                      {fill.area.top + copy / across * block.rows,
                       fill.area.left + copy % across * block.cols, block.rows, block.cols}};
    for (int at = 0; at < std::ssize(block.letters); ++at) {
      const Cell cell = found.block.corner() + Cell{at / block.cols, at % block.cols};
      if (block.letters[at] == letter) found.piece = found.piece.including(cell);
    }
    return found;
  }
  return {};
}

}  // namespace

Grid<Label> glance(const Problem& problem, const Construction& construction, int shift, Rect area) {
  Grid<Label> seen(area.rows, area.cols);
  if (const auto* plan = std::get_if<Plan>(&construction.form)) {
    glance_at_plan(problem, *plan, shift, area, seen);
  } else if (const auto* shells = std::get_if<Shells>(&construction.form)) {
    glance_at_shells(*shells, shift, area, seen);
  }
  return seen;
}

Whereabouts whereabouts(const Construction& construction, Label label) {
  if (label == 0 || label > piece_count_of(construction)) return {};
  if (const auto* plan = std::get_if<Plan>(&construction.form)) {
    return whereabouts_in_plan(*plan, static_cast<int>(label) - 1);
  }
  const auto* shells = std::get_if<Shells>(&construction.form);
  if (shells == nullptr) return {};
  return {bounds_of(cells_of(sashigane_pieces(shells->side, shells->hole)[label - 1])), {}};
}

}  // namespace tilewright
