#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "board/problem.hpp"
#include "search/finding.hpp"

namespace tilewright {

/// One orientation of one piece.
struct Form {
  int piece = 0;
  Shape cells;
  Rect bounds;

  int size() const { return static_cast<int>(cells.size()); }
};

enum class Role : std::uint8_t {
  kClosed,
  kRequired,
  kOptional,  // May be covered or not. Only on the rim of a window, and only cover() allows it.
};

/// A problem as the methods see it.
struct Puzzle {
  Grid<Role> cells;
  std::shared_ptr<const std::vector<Form>> shared_forms;
  std::vector<Stock> stock;  // By piece.
  std::size_t memory_limit = 0;
  bool must_use_stock = true;  // False in a window, which may leave pieces for elsewhere.

  const std::vector<Form>& forms() const { return *shared_forms; }
  int required_cells() const;
  bool is_unlimited() const;

  bool fits(const Form& form, Cell anchor) const {
    const Cell corner = anchor + form.bounds.corner();
    if (corner.row < 0 || corner.col < 0 || corner.row + form.bounds.rows > cells.rows ||
        corner.col + form.bounds.cols > cells.cols) {
      return false;
    }
    for (const Cell offset : form.cells) {  // NOLINT(readability-use-anyofallof): hot, and -Os.
      if (cells[anchor + offset] == Role::kClosed) return false;
    }
    return true;
  }
};

/// For Sashigane the pieces are all the Ls that fit, so keep its side small.
Puzzle puzzle_of(const Problem& problem, std::size_t memory_limit);

/// The mirror image in the main diagonal. Forms keep their numbers.
Puzzle transposed(const Puzzle& puzzle);

/// The same pieces on another board.
Puzzle on_board(const Puzzle& puzzle, Grid<Role> cells);

}  // namespace tilewright
