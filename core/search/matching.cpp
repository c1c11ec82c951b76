#include <algorithm>

#include "board/words.hpp"
#include "search/methods.hpp"

namespace tilewright {
namespace {

constexpr int kNone = -1;

bool is_domino_puzzle(const Puzzle& puzzle) {
  const auto is_domino = [](const Form& form) { return form.size() == 2; };
  // With one counted piece, the area argument has already checked its count.
  return puzzle.forms().size() == 2 && std::ranges::all_of(puzzle.forms(), is_domino) &&
         (puzzle.stock.size() == 1 || puzzle.is_unlimited());
}

struct Matching {
  explicit Matching(const Grid<Role>& board)
      : cells(board), mate(board.size(), kNone), came_from(mate), seen_by(mate) {}

  /// Pairs `start` by shifting dominoes along a path to another unpaired cell. If there is none,
  /// `reached` is left with cells of one colour that outnumber their neighbours. O(cells).
  bool pair_up(int start) {
    reached = {start};
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const Cell step : kNeighbours) {
        const Cell neighbour = cells.cell(reached[i]) + step;
        if (!cells.holds(neighbour, Role::kRequired)) continue;
        const int next = cells.index(neighbour);
        if (std::exchange(seen_by[next], start) == start) continue;
        came_from[next] = reached[i];
        if (mate[next] == kNone) {
          shift_towards(next);
          return true;
        }
        reached.push_back(mate[next]);
      }
    }
    return false;
  }

  void shift_towards(int end) {
    while (end != kNone) {
      mate[end] = came_from[end];
      end = std::exchange(mate[came_from[end]], end);
    }
  }

  Obstacle crowding() const {
    Obstacle obstacle{
        "matching",
        say({"Each of the ", reached.size(), " marked cells needs a neighbour for its domino, ",
             "but between them they have only ", reached.size() - 1, "."})};
    for (const int at : reached) obstacle.cells.push_back(cells.cell(at));
    return obstacle;
  }

  const Grid<Role>& cells;
  std::vector<int> mate;
  std::vector<int> came_from;
  std::vector<int> seen_by;
  std::vector<int> reached;
};

}  // namespace

Search match_dominoes(const Puzzle& puzzle) {
  if (!is_domino_puzzle(puzzle)) co_return Finding{};
  const Grid<Role>& cells = puzzle.cells;
  Matching matching(cells);
  Pace pace;
  for (int at = 0; at < cells.size(); ++at) {
    if (cells.values[at] != Role::kRequired || matching.mate[at] != kNone) continue;
    if (!matching.pair_up(at)) co_return Finding::impossible(matching.crowding());
    if (pace.due(16 * std::ssize(matching.reached))) co_yield 1.0 * at / cells.size();
  }
  Finding found{Outcome::kTiled};
  for (int at = 0; at < cells.size(); ++at) {
    if (matching.mate[at] < at) continue;
    const Cell offset = cells.cell(matching.mate[at]) - cells.cell(at);
    found.placements.push_back({puzzle.forms()[0].cells[1] == offset ? 0 : 1, cells.cell(at)});
  }
  co_return found;
}

}  // namespace tilewright
