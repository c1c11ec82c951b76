#include "text/title.hpp"

#include <algorithm>
#include <string_view>

#include "text/scanner.hpp"

namespace tilewright {
namespace {

constexpr int kMostTitleLines = 32;
constexpr std::size_t kLongestTitle = 400;
constexpr std::string_view kPromptEnds = ":?>=";
constexpr std::size_t kNowhere = std::string::npos;

/// A row of numbers with a slip in it is no title: the slip has to be reported.
bool is_title(const std::string& line) {
  int words = 0;
  int data = 0;
  Scanner scanner(line);
  for (Token token = scanner.next(); !token.text.empty(); token = scanner.next()) {
    if (token.is_number || token.is("yes") || token.is("no")) {
      ++data;
    } else if (token.text.size() > 1 || token.text.find_first_of("#=>:?") != kNowhere) {
      ++words;
    }
  }
  return words > 0 && (words >= data || line.find_first_of(kPromptEnds) != kNowhere);
}

}  // namespace

std::vector<std::size_t> possible_starts(const std::string& text) {
  std::size_t after_prompt = 0;
  std::size_t after_line = 0;
  for (int lines = 0; lines < kMostTitleLines; ++lines) {
    const std::size_t begin = text.find_first_not_of(" \t\r\n", after_line);
    if (begin == kNowhere) break;
    const auto is_break = [](char symbol) { return symbol == '\n' || symbol == '\r'; };
    const auto from = text.begin() + static_cast<std::ptrdiff_t>(begin);
    const auto length = static_cast<std::size_t>(std::find_if(from, text.end(), is_break) - from);
    const std::string line = text.substr(begin, std::min(length, kLongestTitle));
    if (!is_title(line)) break;
    after_line = begin + length;
    const std::size_t mark = line.substr(0, line.find("dtype=")).find_last_of(kPromptEnds);
    after_prompt = mark == kNowhere ? after_line : begin + mark + 1;
  }
  std::vector<std::size_t> starts;
  for (const std::size_t start : {after_prompt, after_line}) {
    if (start > (starts.empty() ? 0 : starts.back()) && !Scanner(text, start).next().text.empty())
      starts.push_back(start);
  }
  return starts;
}

}  // namespace tilewright
