#include "text/scanner.hpp"

#include <algorithm>

#include "board/words.hpp"

namespace tilewright {
namespace {

constexpr const char* kCommas = "commas or semicolons";
constexpr const char* kPython = "the punctuation of a printed list or array";
constexpr const char* kTitle = "a prompt or title before the answer";
constexpr const char* kPoints = "whole numbers with a decimal point";

bool is_blank(char symbol) { return symbol == ' ' || (symbol >= '\t' && symbol <= '\r'); }
bool is_comma(char symbol) { return symbol == ',' || symbol == ';'; }
bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

bool is_bracket(char symbol) {
  return symbol == '[' || symbol == ']' || symbol == '(' || symbol == ')' || symbol == '\'' ||
         symbol == '"';
}

bool is_separator(char symbol) {
  return is_blank(symbol) || is_comma(symbol) || is_bracket(symbol);
}

}  // namespace

bool Token::is(std::string_view word) const {
  return std::ranges::equal(text, word, [](char mine, char lower) { return (mine | 32) == lower; });
}

std::string Token::described() const {
  return text.empty() ? "the end of the text" : say({"'", excerpt(text), "'"});
}

Scanner::Scanner(const std::string& text, std::size_t start)
    : next_(text.data()), end_(text.data() + text.size()) {
  if (start > 0) take_liberty(kTitle);
  for (; next_ < text.data() + start; ++next_) count_line_break();
  last_line_ = line_;
}

void Scanner::count_line_break() {
  if (*next_ == '\n' || (*next_ == '\r' && next_[1] != '\n' && next_[1] != '\r')) ++line_;
}

void Scanner::take_liberty(const char* what) {
  if (std::ranges::count(liberties_, what, &Liberty::what) == 0)
    liberties_.push_back({what, line_});
}

void Scanner::skip_separators() {
  for (; next_ < end_ && is_separator(*next_); ++next_) {
    count_line_break();
    if (is_comma(*next_)) take_liberty(kCommas);
    if (is_bracket(*next_)) take_liberty(kPython);
  }
}

void Scanner::read_number(Token& token) {
  std::string_view digits = token.text;
  const bool negative = digits.starts_with('-');
  if (negative || digits.starts_with('+')) digits.remove_prefix(1);
  const std::size_t point = digits.find('.');
  const bool has_point = point != std::string_view::npos;
  if (has_point) {
    // "2." and "2.0" are how floats print; "2.000" could be two thousand.
    if (digits.substr(point) != "." && digits.substr(point) != ".0") return;
    digits = digits.substr(0, point);
  }
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return;
  if (has_point) take_liberty(kPoints);
  token.is_number = true;
  for (const char digit : digits)
    token.value = std::min(token.value * 10 + digit - '0', Token::kHuge);
  if (negative) token.value = -token.value;
}

Token Scanner::next_of_any_kind() {
  while (true) {
    skip_separators();
    const char* const begin = next_;
    while (next_ < end_ && !is_separator(*next_)) ++next_;
    Token token{{begin, next_}, begin == end_ ? last_line_ : line_};
    last_line_ = token.line;
    // NumPy prints array([…], dtype=int32), and np.int64(2) inside a list.
    if (token.text.starts_with("dtype=")) {
      while (next_ < end_ && *next_ != ')' && *next_ != '\n') ++next_;
    } else if (*next_ != '(' || (token.text != "array" && !token.text.starts_with("np."))) {
      read_number(token);
      return token;
    }
    take_liberty(kPython);
  }
}

bool is_one_token(const std::string& text) {
  return !text.empty() && Scanner(text).next().text == text;
}

}  // namespace tilewright
