#include "check/check.hpp"

#include "board/words.hpp"
#include "check/patches.hpp"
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

Fault uncovered(const Grid<Label>& ids, std::span<const Run> runs, int root) {
  std::vector<Cell> cells;
  int size = 0;
  int last = runs[root].start;
  for (const Run run : runs.subspan(root)) {
    if (run.start - last > 2 * ids.cols) break;
    if (run.root != root) continue;
    last = run.start;
    size += run.length;
    for (int i = 0; i < run.length && cells.size() < kMaxFaultCells; ++i)
      cells.push_back(ids.cell(run.start + i));
  }
  return {"uncovered", say({"no piece covers ", listed(cells, size)}), cells};
}

void check_rules(const Problem& problem, Labelling& answer, bool finished, Verdict& verdict) {
  const Label piece_count = answer.compact();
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
  const std::vector<Run> runs = bare_runs(ids, problem.holes);
  for (int root = 0; root < std::ssize(runs); ++root) {
    if (runs[root].root == root) verdict.add([&] { return uncovered(ids, runs, root); });
  }
}

void check(const Problem& problem, Labelling& answer, Verdict& verdict) {
  check_rules(problem, answer, true, verdict);
}

void check_position(const Problem& problem, Labelling& answer, Verdict& verdict) {
  check_rules(problem, answer, false, verdict);
}

}  // namespace tilewright
