#include "board/words.hpp"

#include <algorithm>

namespace tilewright {

void Word::append_to(std::string& message) const {
  if (is_number_) {
    message += std::to_string(number_);
  } else {
    message += text_;
  }
}

std::string say(std::initializer_list<Word> words) {
  std::string message;
  for (const Word& word : words) word.append_to(message);
  return message;
}

std::string named(Cell cell) { return say({"(", cell.row + 1, ",", cell.col + 1, ")"}); }

std::string listed(std::span<const Cell> cells, std::int64_t total) {
  constexpr std::int64_t kMostNamed = 6;
  const auto shown = std::min<std::int64_t>(std::ssize(cells), kMostNamed);
  std::string list;
  for (int i = 0; i < shown; ++i) {
    if (i > 0) list += i + 1 == total ? " and " : ", ";
    list += named(cells[i]);
  }
  return shown < total ? say({list, " and ", total - shown, " more"}) : list;
}

std::string counted(std::int64_t number, std::string_view noun) {
  return say({number, " ", noun, number == 1 ? "" : "s"});
}

std::string dimensions(std::int64_t rows, std::int64_t cols) { return say({rows, " × ", cols}); }

std::string excerpt(std::string_view token) {
  constexpr std::size_t kLongest = 32;
  std::string text;
  for (const char byte : token) {
    const auto code = static_cast<unsigned char>(byte);
    const bool continues_character = (code & 0xC0) == 0x80;
    if (text.size() >= kLongest + (continues_character ? 3 : 0)) return text + "…";
    if (code < ' ' || code == 0x7F) {
      constexpr std::string_view kHex = "0123456789abcdef";
      text += {'\\', 'x', kHex[code >> 4], kHex[code & 15]};
    } else {
      text += byte;
    }
  }
  return text;
}

}  // namespace tilewright
