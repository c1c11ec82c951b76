#include "board/merge.hpp"

#include <algorithm>

namespace tilewright {
namespace {

bool is_counted(const Piece& piece) { return piece.stock.is_counted(); }

bool lists(std::span<const Shape> shapes, const Shape& shape) {
  return std::ranges::count(shapes, shape) > 0;
}

std::size_t shared_with(std::span<const Shape> shapes, const Piece& piece) {
  return std::ranges::count_if(piece.orientations,
                               [&](const Shape& shape) { return lists(shapes, shape); });
}

/// Moves the count of `piece` to an earlier copy of it, if there is one. False if ambiguous.
bool join_earlier(std::span<Piece> earlier, Piece& piece) {
  for (Piece& other : earlier) {
    const std::size_t shared = is_counted(other) ? shared_with(other.orientations, piece) : 0;
    if (shared == 0) continue;
    if (shared != piece.orientations.size() || shared != other.orientations.size()) return false;
    const bool endless = other.stock.room == Stock::kAny || piece.stock.room == Stock::kAny;
    other.stock = {other.stock.needed + piece.stock.needed,
                   endless ? Stock::kAny : other.stock.room + piece.stock.room};
    if (other.name != piece.name) other.name.clear();
    piece.orientations.clear();
  }
  return true;
}

/// Whether `piece` is one of the free entries, once those that have nothing to do with it are taken
/// away: an upright domino is a free domino less a flat one.
bool is_singled_out(const Piece& piece, std::span<const Piece> free) {
  std::vector<Shape> told_apart = piece.orientations;
  for (const Piece& other : free) {
    if (shared_with(other.orientations, piece) > 0) continue;
    for (const Shape& shape : other.orientations) told_apart.push_back(shape);
  }
  return std::ranges::any_of(free, [&](const Piece& other) {
    return shared_with(other.orientations, piece) == piece.orientations.size() &&
           shared_with(told_apart, other) == other.orientations.size();
  });
}

}  // namespace

Result<std::vector<Piece>, int> merge_pieces(std::vector<Piece> entries) {
  std::vector<Piece> free;
  std::vector<Shape> given_out;
  for (int i = 0; i < std::ssize(entries); ++i) {
    Piece& piece = entries[i];
    if (!is_counted(piece)) {
      free.push_back(piece);
      continue;
    }
    if (!join_earlier(std::span(entries).first(i), piece)) return i;
    for (const Shape& shape : piece.orientations) given_out.push_back(shape);
  }
  std::vector<Piece> merged;
  for (int i = 0; i < std::ssize(entries); ++i) {
    Piece& piece = entries[i];
    const auto overlaps = [&](const Piece& other) {
      return shared_with(other.orientations, piece) > 0;
    };
    if (!is_counted(piece)) {
      std::erase_if(piece.orientations,
                    [&](const Shape& shape) { return lists(given_out, shape); });
      for (const Shape& shape : piece.orientations) given_out.push_back(shape);
    } else if (std::ranges::any_of(free, overlaps)) {
      if (!is_singled_out(piece, free)) return i;
      piece.stock.room = Stock::kAny;
    }
    if (!piece.orientations.empty()) merged.push_back(std::move(piece));
  }
  return merged;
}

}  // namespace tilewright
