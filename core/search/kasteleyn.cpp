#include <algorithm>

#include "search/methods.hpp"

namespace tilewright {
namespace {

using Residue = std::uint32_t;

/// Arithmetic modulo a prime below 2^31.
struct Field {
  Residue prime;

  Residue reduced(Residue value) const { return std::min(value, value - prime); }
  Residue times(Residue a, Residue b) const { return std::uint64_t{a} * b % prime; }
  Residue minus(Residue a, Residue b) const { return reduced(a + prime - b); }

  Residue inverse(Residue value) const {
    Residue result = 1;
    for (Residue power = prime - 2; power > 0; power /= 2, value = times(value, value)) {
      if (power % 2 == 1) result = times(result, value);
    }
    return result;
  }
};

Residue prime_below(Residue odd) {
  for (Residue divisor = 0; divisor * divisor <= odd;) {
    odd -= 2;
    for (divisor = 3; divisor * divisor <= odd && odd % divisor != 0;) divisor += 2;
  }
  return odd;
}

/// The determinant, up to a sign that the prime does not affect, of the matrix with an unknown for
/// each light cell and an equation for each dark one: its neighbours sum to 0. An upright neighbour
/// is negated if an odd number of open cells lie left of the upper of the two. That makes every
/// tiling count with the same sign, around holes too.
///
/// An equation fixes the unknown below it, so the sweep keeps just one unknown for each column, as
/// a combination of those that had no equation above them. An equation with nothing below it
/// eliminates one of these.
class Elimination {
 public:
  Elimination(const Grid<Role>& cells, Field field)
      : cells_(cells), field_(field), unknowns_(cells.cols + 2, cells.cols + 1) {}

  /// For each dark cell in reading order, from row -1 on. Returns the work done.
  int visit(Cell cell, bool odd_above, bool odd_below) {
    Residue* own = unknown(cell.col);
    const bool open_below = cells_.holds(cell + Cell{1, 0}, Role::kRequired);
    if (!cells_.holds(cell, Role::kRequired)) {
      std::fill_n(own, free_, 0);
      if (open_below && free_ == cells_.cols) determinant_ = 0;
      if (open_below && free_ < cells_.cols) own[free_++] = 1;
      return free_;
    }
    const Residue* left = unknown(cell.col - 1);
    const Residue* right = unknown(cell.col + 1);
    const Field field = field_;
    for (int i = 0, end = free_; i < end; ++i) {
      const Residue above = odd_above ? field.minus(0, own[i]) : own[i];
      const Residue sum = field.reduced(field.reduced(left[i] + right[i]) + above);
      own[i] = odd_below ? sum : field.minus(0, sum);
    }
    if (open_below) return free_;
    eliminate(own);
    return 8 * free_ * cells_.cols + 256;
  }

  Residue determinant() const { return free_ == 0 ? determinant_ : 0; }

 private:
  Residue* unknown(int col) { return &unknowns_[{col + 1, 0}]; }

  void eliminate(Residue* equation) {
    int pivot = 0;
    while (pivot < free_ && equation[pivot] == 0) ++pivot;
    determinant_ = field_.times(determinant_, equation[pivot]);
    if (pivot == free_) return;
    if (pivot != --free_) determinant_ = field_.minus(0, determinant_);
    for (int col = 0; col < cells_.cols; ++col) std::swap(unknown(col)[pivot], unknown(col)[free_]);
    const Residue inverse = field_.inverse(equation[free_]);
    for (int col = 0; col < cells_.cols; ++col) {
      Residue* other = unknown(col);
      if (other == equation || other[free_] == 0) continue;
      const Residue factor = field_.times(other[free_], inverse);
      for (int i = 0; i <= free_; ++i) {
        other[i] = field_.minus(other[i], field_.times(factor, equation[i]));
      }
    }
    std::fill_n(equation, free_ + 1, 0);
  }

  const Grid<Role>& cells_;
  Field field_;
  Grid<Residue> unknowns_;  // A row for each column of the board, and one of zeros on either side.
  int free_ = 0;
  Residue determinant_ = 1;
};

/// A whole number of either sign from its residues, by Garner's method.
class Remainders {
 public:
  void include(Field field, Residue residue) {
    Residue radix = 1;
    for (std::size_t i = 0; i < digits_.size(); ++i) {
      residue = field.minus(residue, field.times(digits_[i], radix));
      radix = field.times(radix, primes_[i]);
    }
    digits_.push_back(field.times(residue, field.inverse(radix)));
    primes_.push_back(field.prime);
  }

  Natural magnitude() const {
    const bool negative = digits_.back() > primes_.back() / 2;
    Natural number;
    for (std::size_t i = digits_.size(); i-- > 0;) {
      multiply_add(number, primes_[i], negative ? primes_[i] - 1 - digits_[i] : digits_[i]);
    }
    if (negative) multiply_add(number, 1, 1);
    return number;
  }

 private:
  std::vector<Residue> primes_;
  std::vector<Residue> digits_;
};

}  // namespace

Task<Count> count_dominoes(const Puzzle& puzzle) {
  const Grid<Role>& cells = puzzle.cells;
  const std::size_t bytes = sizeof(Residue) * (cells.cols + 2) * (cells.cols + 1);
  if (!is_plain_dominoes(puzzle) || bytes > puzzle.memory_limit) co_return Count{};
  // By Hadamard's bound, each dark cell at most doubles the determinant.
  const int primes = (puzzle.required_cells() / 2 + 2) / 30 + 1;
  Remainders remainders;
  Field field{INT32_MAX};
  Pace pace;
  for (int i = 0; i < primes; ++i, field.prime = prime_below(field.prime)) {
    Elimination elimination(cells, field);
    for (int row = -1; row < cells.rows; ++row) {
      bool odd_above = false;
      bool odd_below = false;
      for (int col = 0; col < cells.cols; ++col) {
        const int work =
            (row + col) % 2 == 0 ? elimination.visit({row, col}, odd_above, odd_below) : 8;
        if (pace.due(work)) co_yield 1.0 * i / primes;
        odd_above = odd_above != cells.holds({row - 1, col}, Role::kRequired);
        odd_below = odd_below != cells.holds({row, col}, Role::kRequired);
      }
    }
    remainders.include(field, elimination.determinant());
    if (pace.due(Pace::kStride / 2)) co_yield 1.0 * i / primes;
  }
  co_return remainders.magnitude();
}

}  // namespace tilewright
