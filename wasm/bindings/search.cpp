#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "convert.hpp"
#include "search/hint.hpp"
#include "search/solve.hpp"

namespace tilewright {
namespace {

Search start_solve(const val& board, std::size_t memory) {
  return solve(problem_from(board), memory);
}
Search start_count(const val& board, std::size_t memory) {
  return count(problem_from(board), memory);
}

Search start_hint(const val& board, std::size_t memory, const val& labels) {
  Problem problem = problem_from(board);
  Grid<Label> position(problem.rows, problem.cols);
  view_of(std::span(position.values)).call<void>("set", labels);
  return hint(std::move(problem), std::move(position), memory);
}

val finding_to_js(const Finding& found) {
  if (found.outcome == Outcome::kTiled) return tiling_to_js(found.labels);
  if (found.outcome == Outcome::kImpossible) return to_js(found.obstacle);
  if (found.outcome != Outcome::kCounted) return object({{"status", to_js("unknown")}});
  return object({{"status", to_js("counted")}, {"digits", copy_of(found.tilings)}});
}

/// Works for about `ms`, and returns the result once there is one.
val run(Search& search, double ms) {
  const double until = emscripten_get_now() + ms;
  while (search.advance()) {
    if (emscripten_get_now() >= until) return val::undefined();
  }
  return finding_to_js(search.finding());
}

int take_back(Search& search) { return search.finding().take_back; }

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::class_<Search>("Search")
      .function("run(ms)", &run)
      .function("fraction", &Search::fraction)
      .function("takeBack", &take_back);
  const emscripten::return_value_policy::take_ownership moved;
  emscripten::function("startSolve(board, memory)", &start_solve, moved);
  emscripten::function("startCount(board, memory)", &start_count, moved);
  emscripten::function("startHint(board, memory, labels)", &start_hint, moved);
}

}  // namespace tilewright
