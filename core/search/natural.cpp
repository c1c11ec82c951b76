#include "search/natural.hpp"

#include <bit>

namespace tilewright {
namespace {

Digit digit_of(std::span<const Digit> number, std::size_t place) {
  return place < number.size() ? number[place] : 0;
}

bool is_less(std::span<const Digit> a, std::span<const Digit> b) {
  for (std::size_t place = a.size() + b.size(); place-- > 0;) {
    if (digit_of(a, place) != digit_of(b, place)) return digit_of(a, place) < digit_of(b, place);
  }
  return false;
}

}  // namespace

void multiply_add(Natural& number, std::uint32_t factor, std::uint32_t term) {
  Digit carry = term;
  for (Digit& digit : number) {
    const Digit low = (digit & UINT32_MAX) * factor + carry;
    const Digit high = (digit >> 32) * factor + (low >> 32);
    digit = high << 32 | (low & UINT32_MAX);
    carry = high >> 32;
  }
  if (carry != 0) number.push_back(carry);
}

void add(Natural& sum, const Natural& term) {
  Digit carry = 0;
  for (std::size_t place = 0; place < term.size() || carry != 0; ++place) {
    if (place == sum.size()) sum.push_back(0);
    const Digit more = digit_of(term, place) + carry;
    sum[place] += more;
    carry = more < carry || sum[place] < more ? 1 : 0;
  }
}

void halve(Natural& number) {
  for (std::size_t place = 0; place < number.size(); ++place) {
    number[place] = number[place] >> 1 | digit_of(number, place + 1) << 63;
  }
}

bool try_subtract(Natural& number, std::span<const Digit> term) {
  if (is_less(number, term)) return false;
  Digit borrow = 0;
  for (std::size_t place = 0; place < number.size(); ++place) {
    const Digit less = digit_of(term, place) + borrow;
    borrow = less < borrow || number[place] < less ? 1 : 0;
    number[place] -= less;
  }
  return true;
}

Natural random_below(Natural bound, Random& random) {
  while (bound.back() == 0) bound.pop_back();
  Natural drawn = bound;
  while (!is_less(drawn, bound)) {
    for (Digit& digit : drawn) digit = random.next();
    drawn.back() >>= std::countl_zero(bound.back());
  }
  return drawn;
}

}  // namespace tilewright
