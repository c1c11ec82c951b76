#include "text/number.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace tilewright {
namespace {

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
  text.remove_prefix(digits.size());
  return digits;
}

bool take_symbol(std::string_view& text, char symbol) {
  const bool found = text.starts_with(symbol);
  if (found) text.remove_prefix(1);
  return found;
}

std::int64_t with_digits(std::int64_t value, std::string_view digits) {
  for (const char digit : digits) value = std::min(value * 10 + (digit - '0'), kHugeNumber);
  return value;
}

}  // namespace

std::optional<WholeNumber> whole_number(std::string_view token) {
  const bool negative = !take_symbol(token, '+') && take_symbol(token, '-');
  const std::string_view whole = take_digits(token);
  if (whole.empty()) return std::nullopt;
  WholeNumber number{with_digits(0, whole), take_symbol(token, '.')};
  if (number.as_float) {
    std::string_view fraction = take_digits(token);
    if (token.size() == 4 && (token[0] | 32) == 'e' && token[1] == '+') {
      token.remove_prefix(2);
      for (auto places = with_digits(0, take_digits(token)); places > 0; --places) {
        number.value = with_digits(number.value, fraction.empty() ? "0" : fraction.substr(0, 1));
        fraction.remove_prefix(fraction.empty() ? 0 : 1);
      }
    } else if (fraction.size() == 3) {
      return std::nullopt;
    }
    // Digits of a huge float are lost, so equal ones need not be one label.
    if (with_digits(0, fraction) != 0 || number.value == kHugeNumber) return std::nullopt;
  }
  if (!token.empty()) return std::nullopt;
  if (negative) number.value = -number.value;
  return number;
}

}  // namespace tilewright
