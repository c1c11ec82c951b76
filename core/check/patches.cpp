#include "check/patches.hpp"

#include <algorithm>

namespace tilewright {
namespace {

/// The first index from `at` on whose label is 0 if `is_bare`, and otherwise is not; or `end`.
int next_with(const Label* ids, int at, int end, bool is_bare) {
  constexpr int kBlock = 32;
  const int near = std::min(end, at + kBlock);
  while (at < near && (ids[at] == 0) != is_bare) ++at;
  if (at < near) return at;
  // No early exit inside a block, so that it runs in SIMD.
  for (; at + kBlock <= end; at += kBlock) {
    int zeros = 0;
    for (int i = 0; i < kBlock; ++i) zeros += static_cast<int>(ids[at + i] == 0);
    if (zeros != (is_bare ? 0 : kBlock)) break;
  }
  while (at < end && (ids[at] == 0) != is_bare) ++at;
  return at;
}

void join(std::vector<Run>& runs, const Grid<Label>& ids) {
  const auto root_of = [&](int run) {
    while (runs[run].root != run) run = runs[run].root = runs[runs[run].root].root;
    return run;
  };
  int first_above = 0;
  for (int run = 0; run < std::ssize(runs); ++run) {
    runs[run].root = run;
    const int start = runs[run].start - ids.cols;
    while (runs[first_above].start + runs[first_above].length <= start) ++first_above;
    for (int above = first_above; runs[above].start < start + runs[run].length; ++above) {
      if (ids.values[runs[above].start] != ids.values[runs[run].start]) continue;
      const int one = root_of(above);
      const int other = root_of(run);
      runs[std::max(one, other)].root = std::min(one, other);
    }
  }
  for (Run& run : runs) run.root = runs[run.root].root;
}

}  // namespace

std::vector<Run> bare_runs(const Grid<Label>& ids, std::span<const Cell> holes) {
  std::vector<bool> is_hole(ids.size());
  std::vector<bool> has_hole(ids.rows);
  for (const Cell hole : holes) is_hole[ids.index(hole)] = has_hole[hole.row] = true;
  std::vector<Run> runs;
  for (int row = 0, at = 0; row < ids.rows; ++row) {
    const int end = at + ids.cols;
    while ((at = next_with(ids.values.data(), at, end, true)) < end) {
      const int stop = next_with(ids.values.data(), at, end, false);
      for (int cell = at; has_hole[row] && cell < stop; ++cell) {
        if (!is_hole[cell]) continue;
        if (cell > at) runs.push_back({at, cell - at});
        at = cell + 1;
      }
      if (stop > at) runs.push_back({at, stop - at});
      at = stop;
    }
  }
  join(runs, ids);
  return runs;
}

Label number_patches(const Grid<Label>& ids, Grid<Label>& patches) {
  std::vector<Run> runs;
  for (int at = 0; at < ids.size();) {
    for (const int start_of_row = at, end = at + ids.cols; at < end; ++at) {
      if (ids.values[at] == 0) continue;
      if (at == start_of_row || ids.values[at] != ids.values[at - 1]) runs.push_back({at});
      ++runs.back().length;
    }
  }
  join(runs, ids);
  Label count = 0;
  for (const Run run : runs) {
    const Label known = patches.values[runs[run.root].start];
    std::fill_n(&patches.values[run.start], run.length, known != 0 ? known : ++count);
  }
  return count;
}

}  // namespace tilewright
