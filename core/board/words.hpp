#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "board/cell.hpp"

namespace tilewright {

/// One part of a message. Streams and <format> would each outweigh the rest of the engine.
class Word {
 public:
  Word(const char* text) : text_(text) {}
  Word(std::string_view text) : text_(text) {}
  Word(const std::string& text) : text_(text) {}
  Word(std::integral auto number) : is_number_(true), number_(static_cast<std::int64_t>(number)) {}

  void append_to(std::string& message) const;

 private:
  std::string_view text_;
  bool is_number_ = false;
  std::int64_t number_ = 0;
};

std::string say(std::initializer_list<Word> words);

/// "(3,1)", counting from 1.
std::string named(Cell cell);

/// "(3,1), (4,1) and (4,3)". Names the first few of `total` cells and counts the rest.
std::string listed(std::span<const Cell> cells, std::int64_t total);
inline std::string listed(std::span<const Cell> cells) { return listed(cells, std::ssize(cells)); }

/// "1 cell", "2 cells".
std::string counted(std::int64_t number, std::string_view noun);

/// "4 × 6".
std::string dimensions(std::int64_t rows, std::int64_t cols);

/// A user's token, short enough for a message and free of control characters.
std::string excerpt(std::string_view token);

}  // namespace tilewright
