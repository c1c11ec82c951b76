#pragma once

#include <queue>

#include "board/grid.hpp"

namespace tilewright {

/// Replaces the value of `start` with `mark` in all the cells joined to it by edges, and calls
/// `visit` on each, nearest first. Needs grid[start] != mark. O(region).
template <class T, class Visit>
void flood(Grid<T>& grid, Cell start, T mark, Visit visit) {
  const T value = grid[start];
  std::queue<Cell> waiting;
  waiting.push(start);
  grid[start] = mark;
  for (; !waiting.empty(); waiting.pop()) {
    visit(waiting.front());
    for (const Cell step : kNeighbours) {
      const Cell next = waiting.front() + step;
      if (!grid.holds(next, value)) continue;
      grid[next] = mark;
      waiting.push(next);
    }
  }
}

}  // namespace tilewright
