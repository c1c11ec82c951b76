#include "border.hpp"
#include "describe/glance.hpp"

// A construction is a few numbers, so each call works it out anew, and nothing needs freeing.

namespace tilewright {
namespace {

Result<double, Obstacle> count_pieces(const Statement& given) {
  const auto construction = construction_of(problem_from(given));
  if (!construction) return construction.failure();
  return static_cast<double>(piece_count_of(*construction));
}

// These need a board that has a tiling.

std::vector<Label> labels_of(const Statement& given) {
  return std::move(construct(problem_from(given))->values);
}

std::vector<Label> glance_at(const Statement& given, int shift, Rect area) {
  const Problem problem = problem_from(given);
  return glance(problem, *construction_of(problem), shift, area).values;
}

Whereabouts find_piece(const Statement& given, Label label) {
  const auto construction = construction_of(problem_from(given));
  return construction ? whereabouts(*construction, label) : Whereabouts{};
}

}  // namespace

EMSCRIPTEN_BINDINGS(construct) {
  emscripten::register_type<Result<double, Obstacle>>("number | Obstacle");
  emscripten::function("countPieces(statement)", &count_pieces);
  emscripten::function("construct(statement)", &labels_of);
  emscripten::constant("LOOK_BITS", kLookBits);
  emscripten::function("glance(statement, shift, area)", &glance_at);
  emscripten::value_object<Whereabouts>("Whereabouts")
      .field("piece", &Whereabouts::piece)
      .field("block", &Whereabouts::block);
  emscripten::function("whereabouts(statement, label)", &find_piece);
}

}  // namespace tilewright
