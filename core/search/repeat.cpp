#include "search/methods.hpp"

namespace tilewright {
namespace {

constexpr int kLargestBlock = 256;
constexpr Effort kEffortPerBlock{.moves = 5000};

Finding repeated(const std::vector<Placement>& placements, Rect block, Rect board) {
  Finding found{Outcome::kTiled};
  for (Cell corner; corner.row < board.rows; corner.row += block.rows) {
    for (corner.col = 0; corner.col < board.cols; corner.col += block.cols) {
      for (const auto& [form, anchor] : placements)
        found.placements.push_back({form, anchor + corner});
    }
  }
  return found;
}

}  // namespace

Search repeat_block(const Puzzle& puzzle) {
  const Rect board = puzzle.cells.bounds();
  if (!puzzle.is_unlimited() || puzzle.required_cells() != board.area()) co_return Finding{};
  for (int area = 1; area <= kLargestBlock && area < board.area(); ++area) {
    for (int rows = 1; rows <= area; ++rows) {
      const int cols = area / rows;
      if (rows * cols != area || board.rows % rows != 0 || board.cols % cols != 0) continue;
      const Puzzle block = on_board(puzzle, Grid<Role>(rows, cols, Role::kRequired));
      Search search = find_obstacle(block);
      while (search.advance()) co_yield kNoEstimate;
      if (!search.result().decided()) search = cover(block, kEffortPerBlock);
      while (search.advance()) co_yield kNoEstimate;
      if (search.result().outcome == Outcome::kTiled) {
        co_return repeated(search.result().placements, block.cells.bounds(), board);
      }
      co_yield kNoEstimate;
    }
  }
  co_return Finding{};
}

}  // namespace tilewright
