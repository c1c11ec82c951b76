#include <emscripten/bind.h>

#include "check/check.hpp"
#include "construct/construct.hpp"
#include "construct/golomb.hpp"
#include "convert.hpp"

namespace tilewright {
namespace {

void tile(int k, int r, int c, const val& out) {
  std::size_t written = 0;
  golomb_strips(k, {r - 1, c - 1}, [&](std::span<const Label> strip) {
    out.call<void>("set", view_of(strip), written);
    written += strip.size();
  });
}

double label_at(int k, int r, int c, int row, int col) {
  return static_cast<double>(golomb_label_at(k, {r - 1, c - 1}, {row - 1, col - 1}));
}

val construct_tiling(const val& board) {
  const auto tiling = construct(problem_from(board));
  return tiling ? tiling_to_js(*tiling) : to_js(tiling.failure());
}

val check_labels(const val& board, const val& labels, const val& describe, bool finished) {
  const Problem problem = problem_from(board);
  Verdict verdict;
  Labelling answer = labelling_from(problem, labels, describe, verdict);
  (finished ? check : check_position)(problem, answer, verdict);
  return to_js(verdict);
}

/// The problem's distinct pieces with their orientations, or the error in its list of pieces.
val pieces_of(const val& board) {
  if (const auto pieces = pieces_from(board["pieces"]); !pieces) return to_js(pieces.failure());
  const Problem problem = problem_from(board);
  val list = val::array();
  for (const Piece& piece : problem.pieces()) {
    val shapes = val::array();
    for (const Shape& shape : piece.orientations)
      shapes.call<void>("push", to_js(shape_text(shape)));
    list.call<void>("push",
                    object({{"shapes", shapes},
                            {"limit", piece.stock.exact ? val(piece.stock.needed) : val()}}));
  }
  return list;
}

}  // namespace

EMSCRIPTEN_BINDINGS(tiling) {
  emscripten::function("tile(k, r, c, out)", &tile);
  emscripten::function("labelAt(k, r, c, row, col)", &label_at);
  emscripten::function("construct(board)", &construct_tiling);
  emscripten::function("check(board, labels, describe, finished)", &check_labels);
  emscripten::function("piecesOf(board)", &pieces_of);
}

}  // namespace tilewright
