#include "check/check.hpp"

#include <algorithm>

#include "board/region.hpp"
#include "board/words.hpp"
#include "check/pieces.hpp"

namespace tilewright {
namespace {

void check_holes(const Problem& problem, const Labelling& answer, Verdict& verdict) {
  for (const Cell hole : problem.holes) {
    const Label id = answer.ids[hole];
    if (id == 0 || id == Labelling::kRejected) continue;
    verdict.add([&] {
      const std::string name = answer.name_of(id);
      return Fault{"hole-covered",
                   say({"piece ", name, " covers ", named(hole), ", which must stay empty"}),
                   {hole},
                   name};
    });
  }
}

void check_rules(const Problem& problem, Labelling& answer, bool finished, Verdict& verdict) {
  const Label piece_count = answer.rank();
  check_holes(problem, answer, verdict);
  const std::vector<int> uses = check_shapes(problem, answer, piece_count, verdict);
  if (finished) check_covered(problem, answer.ids, verdict);
  for (std::size_t i = 0; i < uses.size(); ++i) {
    const Piece& piece = problem.pieces()[i];
    const int needed = piece.stock.needed;
    const bool exact = piece.stock.exact;
    const bool too_many = exact && uses[i] > needed;
    const bool too_few = finished && uses[i] < needed;
    if (!too_many && !too_few) continue;
    verdict.add([&] {
      return Fault{"piece-count",
                   say({"the shape ", shape_text(piece.orientations.front()), " is used ",
                        counted(uses[i], "time"), ", but the problem ",
                        exact ? "asks for exactly " : "asks for at least ", needed})};
    });
  }
}

}  // namespace

void check_covered(const Problem& problem, const Grid<Label>& ids, Verdict& verdict) {
  const auto empty_holes =
      std::ranges::count_if(problem.holes, [&](Cell hole) { return ids[hole] == 0; });
  if (std::ranges::count(ids.values, Label{0}) == empty_holes) return;

  Grid<char> bare(ids.rows, ids.cols);
  std::ranges::transform(ids.values, bare.values.begin(), [](Label id) { return id == 0; });
  for (const Cell hole : problem.holes) bare[hole] = 0;
  for (int at = 0; at < bare.size(); ++at) {
    if (bare.values[at] == 0) continue;
    std::vector<Cell> cells;
    int size = 0;
    flood(bare, bare.cell(at), char{0}, [&](Cell cell) {
      ++size;
      if (!verdict.full() && cells.size() < kMaxFaultCells) cells.push_back(cell);
    });
    verdict.add([&] {
      return Fault{"uncovered", say({"no piece covers ", listed(cells, size)}), cells};
    });
  }
}

void check(const Problem& problem, Labelling& answer, Verdict& verdict) {
  check_rules(problem, answer, true, verdict);
}

void check_position(const Problem& problem, Labelling& answer, Verdict& verdict) {
  check_rules(problem, answer, false, verdict);
}

}  // namespace tilewright
