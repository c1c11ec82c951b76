#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/labelling.hpp"

namespace tilewright {

/// Where one token ends and the next begins.
enum class Cut : std::uint8_t {
  kPunctuation,  // At blanks, at the punctuation of lists and tables, and after a prompt.
  kBlanks,       // At blanks alone, for labels that are punctuation.
};

/// Whatever a program printed, as lines of tokens. Blank lines and a table's rules are left out.
class Printout {
 public:
  /// The stretch of a line that could be a row of labels.
  struct Row {
    std::span<const Label> cells;
    int before = 0;  // Tokens on the line before and after it.
    int after = 0;
    bool has_word = false;  // One cell is a word that could as well be prose.

    int width() const { return static_cast<int>(cells.size()); }
    bool is_alone() const { return before == 0 && after == 0; }
    bool is_pure() const { return is_alone() && !has_word; }
  };

  /// Reads from `start`, which is on line `line`. Of more than 6 million lines, only the last
  /// are kept. O(text).
  Printout(const std::string& text, Cut cut, std::size_t start = 0, int line = 1);

  int size() const { return static_cast<int>(lines_.size()) - 1; }

  /// Counts from 1, as in an editor. The rows of a nested list share one.
  int number(int line) const { return lines_[line].number; }

  /// Where the line starts in the text. `line` may be size().
  std::size_t offset(int line) const { return lines_[line].offset; }

  std::span<const Label> tokens(int first_line, int last_line) const {
    return {tokens_.data() + lines_[first_line].first,
            tokens_.data() + lines_[last_line + 1].first};
  }
  std::span<const Label> tokens(int line) const { return tokens(line, line); }

  /// Empty beyond the first and last line.
  Row row(int line) const;

  /// Whether the token is used as a label, for all we know: a number, or a word next to itself.
  bool is_label(Label token) const {
    return token < Labelling::kFirstWordId || use_of(token) == Use::kLabel;
  }
  bool is_prose(Label token) const {
    return token >= Labelling::kFirstWordId && use_of(token) <= Use::kProse;
  }

  /// Whether the punctuation of lists and tables occurs from `start` on.
  bool has_punctuation(std::size_t start) const { return punctuation_end_ > start; }

  /// An answer on these cells, which hold tokens of this printout.
  Labelling answer(Grid<Label> cells) const;

  std::string name(Label token) const { return names_.name_of(token); }

  /// Empty for a number.
  std::string_view word(Label token) const { return names_.word_of(token); }

 private:
  enum class Use : std::uint8_t { kPrompt, kProse, kMark, kLabel };

  struct Line {
    std::uint32_t first = 0;  // Its first token.
    std::uint32_t offset = 0;
    int number = 0;
    int before = 0;  // As in its Row.
    int after = 0;
    bool has_word = false;  // Until find_row: whether it has any token but small numbers.
  };

  Use use_of(Label token) const { return uses_[token - Labelling::kFirstWordId]; }
  const char* read_line(const char* at, const char* end);
  const char* read_symbol(const char* at, const char* end);
  void add(std::string_view token);
  void start_line(const char* at);
  void find_row(int line);

  const char* text_;
  Cut cut_;
  int number_;
  int depth_ = 0;  // Of the brackets that are open.
  bool in_sentence_ = false;
  std::size_t punctuation_end_ = 0;
  std::vector<Label> tokens_;
  std::vector<Line> lines_;  // And one more, which marks the end.
  Labelling names_;
  std::vector<Use> uses_;
};

/// Where the line that holds `at` ends: at a line break, or at `end`.
const char* line_end(const char* at, const char* end);

}  // namespace tilewright
