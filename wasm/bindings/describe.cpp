#include <emscripten/bind.h>

#include "construct/construct.hpp"
#include "convert.hpp"
#include "describe/golomb_view.hpp"
#include "describe/mistakes.hpp"

namespace tilewright {
namespace {

Square floor_from(const val& floor) {
  return Square::floor(floor["k"].as<int>(), {floor["r"].as<int>() - 1, floor["c"].as<int>() - 1});
}

Sequence sequence_of(bool by_level) {
  return by_level ? Sequence::kByLevel : Sequence::kDepthFirst;
}

val window(const val& floor, bool by_level, int shift, const val& area) {
  const Window found = golomb_window(floor_from(floor), sequence_of(by_level), shift,
                                     {area["top"].as<int>(), area["left"].as<int>(),
                                      area["rows"].as<int>(), area["cols"].as<int>()});
  return object({{"cells", copy_of(found.cells.values)},
                 {"labels", copy_of(found.labels)},
                 {"steps", copy_of(found.steps)},
                 {"depths", copy_of(found.depths)},
                 {"directions", copy_of(found.directions)}});
}

double piece_count(int k) { return static_cast<double>(golomb_piece_count(k)); }

val calls(const val& floor, bool by_level, double step) {
  val stack = val::array();
  for (const auto& [square, quarter, last_step] :
       golomb_calls(floor_from(floor), sequence_of(by_level), static_cast<BigLabel>(step))) {
    stack.call<void>("push", object({{"square", to_js(square.bounds())},
                                     {"piece", to_js(bounds_of(cells_of(square.piece())))},
                                     {"taken", to_js(square.taken)},
                                     {"gap", val(square.gap())},
                                     {"quarter", val(quarter)},
                                     {"lastStep", val(static_cast<double>(last_step))}}));
  }
  return stack;
}

val faulty_run(const val& floor, int mistake) {
  const FaultyRun run = run_mistake(static_cast<Mistake>(mistake), floor_from(floor));
  const Square other = floor_that_breaks(static_cast<Mistake>(mistake));
  return object({{"labels", copy_of(run.labels.values)},
                 {"reason", to_js(run.reason)},
                 {"cells", to_js(run.cells)},
                 {"square", run.square.rows > 0 ? to_js(run.square) : val()},
                 {"breaksOn", object({{"k", val(other.order)},
                                      {"r", val(other.taken.row + 1)},
                                      {"c", val(other.taken.col + 1)}})}});
}

val block(const val& board, Label label) {
  const auto plan = plan_of(problem_from(board));
  return to_js(plan ? block_around(*plan, label) : Rect{});
}

val drawing(const val& board, const val& labels, const val& describe) {
  const Problem problem = problem_from(board);
  Verdict ignored;
  Labelling answer = labelling_from(problem, labels, describe, ignored);
  return drawing_to_js(problem, answer);
}

}  // namespace

EMSCRIPTEN_BINDINGS(describe) {
  emscripten::function("golombWindow(floor, byLevel, shift, area)", &window);
  emscripten::function("golombPieceCount(k)", &piece_count);
  emscripten::function("golombCalls(floor, byLevel, step)", &calls);
  emscripten::function("runMistake(floor, mistake)", &faulty_run);
  emscripten::function("blockAround(board, label)", &block);
  emscripten::function("drawing(board, labels, describe)", &drawing);
}

}  // namespace tilewright
