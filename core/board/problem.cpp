#include "board/problem.hpp"

#include <algorithm>

namespace tilewright {
namespace {

Piece any_number_of(std::string_view shape) {
  return {orientations(*parse_shape(shape), true, true), {}};
}

const Piece& tromino() {
  static const Piece kTromino = any_number_of("##/#.");
  return kTromino;
}

}  // namespace

std::span<const Shape> tromino_shapes() { return tromino().orientations; }

std::span<const Piece> Problem::pieces() const {
  static const std::vector<Piece> kTetrominoes{any_number_of("###/#.."), any_number_of("####")};
  if (kind == Kind::kGolomb || kind == Kind::kTromino) return {&tromino(), 1};
  return kind == Kind::kTetromino ? kTetrominoes : custom_pieces;
}

bool add_piece(std::vector<Piece>& pieces, Piece piece) {
  const auto is_counted = [](Stock stock) { return stock.exact || stock.needed > 0; };
  for (Piece& listed : pieces) {
    const auto is_listed = [&](const Shape& shape) {
      return std::ranges::count(listed.orientations, shape) > 0;
    };
    const auto shared = std::ranges::count_if(piece.orientations, is_listed);
    if (shared == 0) continue;
    if (shared == std::ssize(piece.orientations) && shared == std::ssize(listed.orientations)) {
      listed.stock = {listed.stock.needed + piece.stock.needed,
                      listed.stock.exact && piece.stock.exact};
      return true;
    }
    if (is_counted(listed.stock) || is_counted(piece.stock)) return false;
    std::erase_if(piece.orientations, is_listed);
  }
  if (!piece.orientations.empty()) pieces.push_back(std::move(piece));
  return true;
}

}  // namespace tilewright
