#include "board/floor_text.hpp"

#include <algorithm>

#include "board/words.hpp"

namespace tilewright {

Result<std::vector<std::string_view>, std::string> rows_of_floor(std::string_view text) {
  std::vector<std::string_view> rows;
  std::size_t indent = 0;
  bool gap = false;
  char before = '\n';
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of("/\n", start), text.size());
    std::string_view row = text.substr(start, end - start);
    const char after = end < text.size() ? text[end] : '\n';
    const bool starts_line = std::exchange(before, after) == '\n';
    const std::size_t spaces = row.find_first_not_of(' ');
    if (spaces == std::string_view::npos) {
      // A '/' at the end of a line and the line break are one break.
      gap = gap || (!rows.empty() && (starts_line || after == '/'));
      continue;
    }
    row = row.substr(spaces, row.find_last_not_of(' ') + 1 - spaces);
    const auto refuse = [&](const char* fault) {
      return say(
          {"must have '#' for each cell and '.' for each hole, but row ", rows.size() + 1, fault});
    };
    if (rows.empty()) indent = spaces;
    if (gap) return refuse(" is blank");
    if (starts_line && spaces != indent) return refuse(" is not indented like the first");
    if (const std::size_t other = row.find_first_not_of("#."); other != std::string_view::npos) {
      return say({refuse(" has "), row[other] == ' ' ? "a space" : "something else", " in column ",
                  other + 1});
    }
    rows.push_back(row);
  }
  if (rows.empty()) return say({"must have at least one row, as in '.##./####'"});
  return rows;
}

}  // namespace tilewright
