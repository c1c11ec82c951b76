#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "convert.hpp"
#include "search/hint.hpp"
#include "search/solve.hpp"

namespace tilewright {
namespace {

/// Each search ends by turning its own kind of result into JavaScript's.
using Running = Task<val>;

val unknown() { return object({{"status", to_js("unknown")}}); }

Running solving(Problem problem, std::size_t memory) {
  const Solution found = co_await solve(std::move(problem), memory);
  if (found.outcome == Outcome::kTiled) co_return tiling_to_js(found.labels);
  co_return found.outcome == Outcome::kImpossible ? to_js(found.obstacle) : unknown();
}

Running counting(Problem problem, std::size_t memory) {
  const Count tilings = co_await count(std::move(problem), memory);
  if (!tilings) co_return unknown();
  co_return object({{"status", to_js("counted")}, {"digits", copy_of(*tilings)}});
}

Running hinting(Problem problem, Grid<Label> position, std::size_t memory) {
  Grid<Label> marked(problem.rows, problem.cols);
  const Hint advice = co_await hint(std::move(problem), std::move(position), memory);
  for (const Cell cell : advice.cells) marked[cell] = 1;
  if (advice.outcome == Outcome::kTiled) co_return tiling_to_js(marked);
  if (advice.outcome != Outcome::kImpossible) co_return unknown();
  val refusal = to_js(advice.obstacle);
  refusal.set("takeBack", advice.take_back);
  co_return refusal;
}

Running start_solve(const val& board, std::size_t memory) {
  return solving(problem_from(board), memory);
}
Running start_count(const val& board, std::size_t memory) {
  return counting(problem_from(board), memory);
}

Running start_hint(const val& board, std::size_t memory, const val& labels) {
  Problem problem = problem_from(board);
  Grid<Label> position(problem.rows, problem.cols);
  view_of(std::span(position.values)).call<void>("set", labels);
  return hinting(std::move(problem), std::move(position), memory);
}

/// Works for about `ms`, and returns the result once there is one.
val run(Running& search, double ms) {
  const double until = emscripten_get_now() + ms;
  while (search.advance()) {
    if (emscripten_get_now() >= until) return val::undefined();
  }
  return search.result();
}

double fraction(Running& search) { return search.fraction(); }

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::class_<Running>("Search").function("run(ms)", &run).function("fraction", &fraction);
  const emscripten::return_value_policy::take_ownership moved;
  emscripten::function("startSolve(board, memory)", &start_solve, moved);
  emscripten::function("startCount(board, memory)", &start_count, moved);
  emscripten::function("startHint(board, memory, labels)", &start_hint, moved);
}

}  // namespace tilewright
