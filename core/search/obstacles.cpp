#include <algorithm>
#include <optional>

#include "board/region.hpp"
#include "board/words.hpp"
#include "search/colouring.hpp"
#include "search/methods.hpp"

namespace tilewright {
namespace {

/// Which numbers of cells, up to `most`, some set of pieces covers.
class Sums {
 public:
  explicit Sums(int most) : fewest_(most + 1, kNever) { fewest_[0] = 0; }

  /// O(most).
  void allow(int size, int copies) {
    // fewest_ holds how many copies of the latest piece a sum needs.
    for (int sum = 0; sum < std::ssize(fewest_); ++sum) {
      if (fewest_[sum] != kNever) {
        fewest_[sum] = 0;
      } else if (sum >= size && fewest_[sum - size] < copies) {
        fewest_[sum] = fewest_[sum - size] + 1;
      }
    }
  }

  bool has(std::int64_t sum) const { return sum >= 0 && fewest_[sum] != kNever; }

  static constexpr int kNever = INT32_MAX;

 private:
  std::vector<int> fewest_;
};

std::vector<int> piece_sizes(const Puzzle& puzzle) {
  std::vector<int> sizes(puzzle.stock.size());
  for (const Form& form : puzzle.forms()) sizes[form.piece] = form.size();
  return sizes;
}

std::string why_no_sum(const std::vector<int>& sizes, std::int64_t sum) {
  const bool one_size = !sizes.empty() && std::ranges::count(sizes, sizes[0]) == std::ssize(sizes);
  return one_size && sum % sizes[0] != 0
             ? say({"every piece covers ", sizes[0], ", and ", sizes[0], " does not divide ", sum})
             : say({"no choice of the pieces adds up to ", sum});
}

Obstacle area_obstacle(int area, std::int64_t counted_area, const std::vector<int>& spare_sizes) {
  const std::string has = say({"The board has ", counted(area, "free cell"), ", but "});
  if (counted_area == 0) return {"area", say({has, why_no_sum(spare_sizes, area), "."})};
  if (spare_sizes.empty() || counted_area > area) {
    return {"area", say({has, "the pieces that must be used cover ", counted_area, "."})};
  }
  return {"area", say({has, "the counted pieces leave ", area - counted_area, ". Of the others, ",
                       why_no_sum(spare_sizes, area - counted_area), "."})};
}

/// The smallest region whose size is not among `sums`.
std::optional<Obstacle> region_obstacle(const Puzzle& puzzle, const Sums& sums) {
  Grid<Role> unseen = puzzle.cells;
  std::vector<Cell> smallest;
  for (int at = 0; at < unseen.size(); ++at) {
    if (unseen.values[at] != Role::kRequired) continue;
    std::vector<Cell> region;
    flood(unseen, unseen.cell(at), Role::kClosed, [&](Cell cell) { region.push_back(cell); });
    if (!sums.has(std::ssize(region)) && (smallest.empty() || region.size() < smallest.size())) {
      smallest = std::move(region);
    }
  }
  if (smallest.empty()) return std::nullopt;
  return Obstacle{"region",
                  say({"A region of ", counted(std::ssize(smallest), "cell"), " at ",
                       named(smallest.front()), " is cut off from the rest, but ",
                       why_no_sum(piece_sizes(puzzle), std::ssize(smallest)), "."}),
                  std::move(smallest)};
}

Search by_area(const Puzzle& puzzle) {
  const int area = puzzle.required_cells();
  const std::vector<int> sizes = piece_sizes(puzzle);
  std::int64_t counted_area = 0;
  std::vector<int> spare_sizes;
  Sums sums(area);
  Pace pace;
  for (std::size_t piece = 0; piece < sizes.size(); ++piece) {
    counted_area += std::int64_t{puzzle.stock[piece].needed} * sizes[piece];
    if (puzzle.stock[piece].exact) continue;
    spare_sizes.push_back(sizes[piece]);
    sums.allow(sizes[piece], Sums::kNever);
    if (pace.due(area)) co_yield kNoEstimate;
  }
  if (sums.has(area - counted_area)) co_return Finding{};
  co_return Finding::impossible(area_obstacle(area, counted_area, spare_sizes));
}

Search by_region(const Puzzle& puzzle) {
  const int area = puzzle.required_cells();
  const std::vector<int> sizes = piece_sizes(puzzle);
  Sums sums(area);
  Pace pace;
  for (std::size_t piece = 0; piece < sizes.size(); ++piece) {
    const Stock stock = puzzle.stock[piece];
    sums.allow(sizes[piece], stock.exact ? stock.needed : Sums::kNever);
    if (pace.due(area)) co_yield kNoEstimate;
  }
  std::optional<Obstacle> obstacle = region_obstacle(puzzle, sums);
  if (!obstacle) co_return Finding{};
  co_return Finding::impossible(std::move(*obstacle));
}

/// Marks the cells of a placement that fits and covers `cell`, if there is one.
void reach(const Puzzle& puzzle, const Form& form, Cell cell, Grid<Role>& unreached) {
  for (const Cell part : form.cells) {
    if (!puzzle.fits(form, cell - part)) continue;
    for (const Cell offset : form.cells) unreached[cell - part + offset] = Role::kClosed;
    return;
  }
}

Search by_reach(const Puzzle& puzzle) {
  Grid<Role> unreached = puzzle.cells;
  std::vector<Cell> cells;
  Pace pace;
  for (int at = 0; at < unreached.size() && cells.size() < 1024; ++at) {
    for (const Form& form : puzzle.forms()) {
      if (unreached.values[at] != Role::kRequired) break;
      reach(puzzle, form, unreached.cell(at), unreached);
      if (pace.due(std::int64_t{form.size()} * form.size())) co_yield kNoEstimate;
    }
    if (unreached.values[at] == Role::kRequired) cells.push_back(unreached.cell(at));
  }
  if (cells.empty()) co_return Finding{};
  std::string reason = say({"No piece fits over ", listed(cells), "."});
  Obstacle obstacle{"unreachable", std::move(reason), std::move(cells)};
  co_return Finding::impossible(std::move(obstacle));
}

/// The first form of a piece that must be used but fits nowhere.
const Form* homeless_form(const Puzzle& puzzle, const std::vector<char>& usable) {
  std::vector<char> has_room(puzzle.stock.size());
  for (std::size_t i = 0; i < usable.size(); ++i) {
    if (usable[i] != 0) has_room[puzzle.forms()[i].piece] = 1;
  }
  for (const Form& form : puzzle.forms()) {
    if (has_room[form.piece] == 0 && puzzle.stock[form.piece].needed > 0) return &form;
  }
  return nullptr;
}

Search by_colouring(const Puzzle& puzzle) {
  std::vector<char> usable;
  std::int64_t form_cells = 0;
  Pace pace;
  for (const Form& form : puzzle.forms()) {
    int at = 0;
    for (; at < puzzle.cells.size() && !puzzle.fits(form, puzzle.cells.cell(at)); ++at) {
      if (pace.due(form.size())) co_yield kNoEstimate;
    }
    usable.push_back(static_cast<char>(at < puzzle.cells.size()));
    form_cells += form.size();
  }
  if (const Form* form = homeless_form(puzzle, usable)) {
    Obstacle obstacle{"no-room", say({"The piece ", shape_text(form->cells),
                                      " must be used, but it fits nowhere."})};
    co_return Finding::impossible(std::move(obstacle));
  }
  const std::vector<Colouring> colourings = colourings_for(puzzle);
  for (const Colouring& colouring : colourings) {
    std::optional<Obstacle> obstacle = colouring_obstacle(puzzle, usable, colouring);
    if (obstacle) co_return Finding::impossible(std::move(*obstacle));
    if (pace.due(4 * (puzzle.cells.size() + form_cells * colouring.period))) co_yield kNoEstimate;
  }
  co_return Finding{};
}

constexpr std::array kArguments{by_area, by_reach, by_region, by_colouring};

}  // namespace

Search find_obstacle(const Puzzle& puzzle) {
  for (const auto argument : kArguments) {
    Search search = argument(puzzle);
    while (search.advance()) co_yield kNoEstimate;
    if (search.result().decided()) co_return std::move(search.result());
  }
  co_return Finding{};
}

}  // namespace tilewright
