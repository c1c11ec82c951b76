#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "board/grid.hpp"
#include "board/kind.hpp"
#include "board/shape.hpp"

namespace tilewright {

/// How many copies of a piece a tiling uses: `needed`, or any greater number unless `exact`.
struct Stock {
  int needed = 0;
  bool exact = false;

  bool available() const { return needed > 0 || !exact; }
};

struct Piece {
  std::vector<Shape> orientations;
  Stock stock;

  int size() const { return static_cast<int>(orientations.front().size()); }
};

/// A valid problem. To make one from what someone else gave, see read_problem.
struct Problem {
  const Kind* kind = nullptr;
  int rows = 0;
  int cols = 0;
  std::vector<Cell> holes{};           // Distinct, and on the board.
  std::vector<Piece> custom_pieces{};  // No two share an orientation: see merge_pieces.

  Rect bounds() const { return {0, 0, rows, cols}; }
  std::int64_t free_area() const { return bounds().area() - std::ssize(holes); }

  /// Empty for Pieces::kEveryEll.
  std::span<const Piece> pieces() const;
};

/// The k of a problem whose size is an order.
int order_of(const Problem& problem);

/// A piece that turns and flips. Needs a valid shape.
Piece any_number_of(std::string_view shape);

/// A list of one piece.
std::span<const Piece> trominoes();

/// The four orientations of the L-tromino.
std::span<const Shape> tromino_shapes();

/// Why a board has no tiling.
struct Obstacle {
  const char* code = "";
  std::string reason;
  std::vector<Cell> cells{};
};

}  // namespace tilewright
