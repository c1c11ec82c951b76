#include <emscripten/emscripten.h>

#include <algorithm>

#include "border.hpp"
#include "search/hint.hpp"
#include "search/solve.hpp"

namespace tilewright {
namespace {

struct Unfinished {
  bool out_of_memory = true;
};

struct Tiled {
  int rows = 0;
  int cols = 0;
  Label piece_count = 0;
  std::vector<Label> labels;
};

struct Counted {
  Natural digits;
};

struct Advice {
  std::vector<Cell> cells;
  std::optional<Obstacle> obstacle;
  int take_back = 0;
};

using Found = std::variant<Unfinished, Tiled, Obstacle, Counted, Advice>;
using Running = Task<Found>;

Running solving(Problem problem, std::size_t memory) {
  Solution found = co_await solve(std::move(problem), memory);
  if (found.outcome == Outcome::kImpossible) co_return std::move(found.obstacle);
  if (found.outcome != Outcome::kTiled) co_return Unfinished{};
  Grid<Label>& grid = found.labels;
  co_return Tiled{grid.rows, grid.cols, std::ranges::max(grid.values), std::move(grid.values)};
}

Running counting(Problem problem, std::size_t memory) {
  const Count tilings = co_await count(std::move(problem), memory);
  if (!tilings) co_return Unfinished{};
  co_return Counted{*tilings};
}

Running hinting(Problem problem, Grid<Label> position, std::size_t memory) {
  const Hint advice = co_await hint(std::move(problem), std::move(position), memory);
  if (advice.outcome == Outcome::kTiled) co_return Advice{advice.cells};
  if (advice.outcome != Outcome::kImpossible) co_return Unfinished{};
  co_return Advice{{}, advice.obstacle, advice.take_back};
}

Running start_solve(const Statement& given, std::size_t memory) {
  return solving(problem_from(given), memory);
}
Running start_count(const Statement& given, std::size_t memory) {
  return counting(problem_from(given), memory);
}

Running start_hint(const Statement& given, std::size_t memory, std::vector<Label> labels) {
  Problem problem = problem_from(given);
  Grid<Label> position(problem.rows, problem.cols);
  position.values = std::move(labels);
  return hinting(std::move(problem), std::move(position), memory);
}

/// Works for about `ms`.
Found run(Running& search, double ms) {
  const double until = emscripten_get_now() + ms;
  while (search.advance()) {
    if (emscripten_get_now() >= until) return Unfinished{false};
  }
  return std::move(search.result());
}

double fraction(Running& search) { return search.fraction(); }

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  using emscripten::value_object;

  value_object<Unfinished>("Unfinished").field("outOfMemory", &Unfinished::out_of_memory);
  value_object<Tiled>("Tiled")
      .field("rows", &Tiled::rows)
      .field("cols", &Tiled::cols)
      .field("pieceCount", &Tiled::piece_count)
      .field("labels", &Tiled::labels);
  emscripten::register_type<Natural>("BigUint64Array");
  value_object<Counted>("Counted").field("digits", &Counted::digits);
  emscripten::register_optional<Obstacle>();
  value_object<Advice>("Advice")
      .field("cells", &Advice::cells)
      .field("obstacle", &Advice::obstacle)
      .field("takeBack", &Advice::take_back);
  emscripten::register_type<Found>("Unfinished | Tiled | Obstacle | Counted | Advice");

  emscripten::class_<Running>("Search").function("run(ms)", &run).function("fraction", &fraction);
  const emscripten::return_value_policy::take_ownership moved;
  emscripten::function("startSolve(statement, memory)", &start_solve, moved);
  emscripten::function("startCount(statement, memory)", &start_count, moved);
  emscripten::function("startHint(statement, memory, labels)", &start_hint, moved);
}

}  // namespace tilewright
