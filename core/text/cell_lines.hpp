#pragma once

#include <span>
#include <vector>

#include "board/labelling.hpp"
#include "board/problem.hpp"
#include "check/verdict.hpp"

namespace tilewright {

/// On which line of a text each cell of a grid stands.
class CellLines {
 public:
  /// The cells from index `at` on are on `line`. Call it in reading order.
  void add(int at, int line) { starts_.push_back({at, line}); }

  int first() const { return starts_.front().line; }
  int last() const { return starts_.back().line; }

  /// Gives each fault the line of its odd cell: the one whose change would mend the piece.
  void locate(std::span<Fault> faults, const Problem& problem, const Grid<Label>& ids) const;

 private:
  struct Start {
    int at;
    int line;
  };

  std::vector<Start> starts_;
};

}  // namespace tilewright
