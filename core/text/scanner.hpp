#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

struct Token {
  /// Stands for every number of 18 digits or more.
  static constexpr std::int64_t kHuge = 100'000'000'000'000'000;

  std::string_view text;  // Empty at the end of the text.
  int line = 0;
  bool is_number = false;
  std::int64_t value = 0;

  /// Compares with a word in lower case, whatever the token's own case.
  bool is(std::string_view word) const;

  /// "'x'", or "the end of the text".
  std::string described() const;
};

/// Something that we read but a judge would refuse.
struct Liberty {
  const char* what = "";
  int line = 0;  // Where it first occurs.
};

/// Splits decoded text into tokens, passing over list punctuation.
class Scanner {
 public:
  /// Anything before `start` counts as a title. `text` must outlive the scanner and end in a NUL.
  explicit Scanner(const std::string& text, std::size_t start = 0);

  Token next() {
    // Nearly every token is a short number between single blanks.
    const char* at = next_;
    if (*at == ' ') ++at;
    const char* const begin = at;
    std::uint32_t value = 0;
    for (; static_cast<unsigned char>(*at - '0') < 10; ++at) value = value * 10 + (*at - '0');
    const auto length = static_cast<std::size_t>(at - begin);
    if (length - 1 >= 9 || (*at != ' ' && *at != '\n')) return next_of_any_kind();
    next_ = at;
    last_line_ = line_;
    return {{begin, length}, line_, true, value};
  }

  const std::vector<Liberty>& liberties() const { return liberties_; }

 private:
  Token next_of_any_kind();
  void skip_separators();
  void count_line_break();
  void take_liberty(const char* what);
  void read_number(Token& token);

  const char* next_;
  const char* end_;
  int line_ = 1;
  int last_line_ = 1;
  std::vector<Liberty> liberties_;
};

/// Whether a course's hole mark would be read as one token.
bool is_one_token(const std::string& text);

}  // namespace tilewright
