#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "board/grid.hpp"
#include "board/shape.hpp"

namespace tilewright {

enum class Kind : std::uint8_t { kGolomb, kSashigane, kTetromino, kTromino, kCustom };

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

struct Problem {
  Kind kind = Kind::kCustom;
  int rows = 0;
  int cols = 0;
  std::vector<Cell> holes{};           // Distinct, and on the board.
  std::vector<Piece> custom_pieces{};  // No two share an orientation: see add_piece.

  Rect bounds() const { return {0, 0, rows, cols}; }
  std::int64_t free_area() const { return bounds().area() - std::ssize(holes); }

  /// Empty for Sashigane, whose pieces are the Ls of every size.
  std::span<const Piece> pieces() const;
};

/// The four orientations of the L-tromino.
std::span<const Shape> tromino_shapes();

/// Adds a piece, merged with any listed copy of it, since copies are not told apart. False if it
/// shares only some orientations with a listed piece and one has a count, which has no clear sense.
bool add_piece(std::vector<Piece>& pieces, Piece piece);

/// Why a board has no tiling.
struct Obstacle {
  const char* code = "";
  std::string reason;
  std::vector<Cell> cells{};
};

}  // namespace tilewright
