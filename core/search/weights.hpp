#pragma once

#include <vector>

#include "search/exact_cover.hpp"

namespace tilewright {

/// Guesses how likely each option is to be part of a solution, by scaling weights until those on
/// every item add up to its need. An option that crowds out a scarce neighbour fades away.
class Weights {
 public:
  explicit Weights(const ExactCover& matrix)
      : matrix_(matrix), weights_(matrix.option_count(), 1) {}

  /// One round of scaling. O(entries).
  void refine();

  std::vector<int> heaviest_first() const;

 private:
  const ExactCover& matrix_;
  std::vector<double> weights_;
};

}  // namespace tilewright
