#pragma once

#include <algorithm>
#include <string_view>

namespace tilewright {

constexpr bool is_one_of(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

constexpr bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
constexpr bool is_break(char symbol) { return symbol == '\n' || symbol == '\r'; }
constexpr bool is_blank(char symbol) { return symbol == ' ' || (symbol >= '\t' && symbol <= '\r'); }
constexpr bool is_comma(char symbol) { return symbol == ',' || symbol == ';'; }

/// Every byte beyond ASCII counts as one.
constexpr bool is_letter(char symbol) {
  return ((symbol | 32) >= 'a' && (symbol | 32) <= 'z') || (symbol & 0x80) != 0;
}

constexpr bool is_bracket(char symbol) {
  return symbol == '[' || symbol == ']' || symbol == '(' || symbol == ')' || symbol == '\'' ||
         symbol == '"';
}

constexpr bool is_separator(char symbol) {
  return is_blank(symbol) || is_comma(symbol) || is_bracket(symbol);
}

constexpr bool is_prompt_end(char symbol) {
  return symbol == ':' || symbol == '?' || symbol == '>' || symbol == '=';
}

/// True once for each LF, CRLF or lone CR. Needs a text that ends in a NUL.
constexpr bool ends_line(const char* at) {
  return *at == '\n' || (*at == '\r' && !is_break(at[1]));
}

/// False for the later bytes of a character in UTF-8.
constexpr bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

inline int character_count(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, starts_character));
}

}  // namespace tilewright
