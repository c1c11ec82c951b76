#include <algorithm>
#include <set>

#include "board/region.hpp"
#include "board/words.hpp"
#include "check/check.hpp"
#include "text/answer.hpp"

namespace tilewright {
namespace {

bool is_letter_or_digit(char symbol) {
  return (symbol >= '0' && symbol <= '9') || ((symbol | 32) >= 'a' && (symbol | 32) <= 'z');
}

/// Gives each patch of one label a label of its own.
Labelling split_patches(Grid<Label> colours) {
  Labelling patches(Grid<Label>(colours.rows, colours.cols));
  Label count = 0;
  for (int at = 0; at < colours.size(); ++at) {
    if (colours.values[at] == 0) continue;
    ++count;
    flood(colours, colours.cell(at), Label{0}, [&](Cell cell) { patches.ids[cell] = count; });
  }
  return patches;
}

class GridReader {
 public:
  explicit GridReader(const Trial& trial)
      : trial_(trial),
        ids_(trial.answer.ids),
        mark_(Scanner(trial.format.hole_mark).next()),
        zero_is_label_(trial.format.label_cap == 0 && (!mark_.is_number || mark_.value != 0)) {
    if (trial.format.label_cap > 0 && !trial.reading.labels_are_colours) {
      const int piece_size = trial.problem.pieces().front().size();
      most_ =
          std::max<std::int64_t>(trial.format.label_cap, trial.problem.free_area() / piece_size);
    }
  }

  std::optional<Fault> read() {
    const std::int64_t most_plain = std::min<std::int64_t>(most_, Labelling::kFirstWordId - 1);
    const std::int64_t marked = mark_.is_number ? mark_.value : 0;
    int line = 0;
    for (int at = 0, size = ids_.size(); at < size; ++at) {
      const Token token = trial_.scanner.next();
      if (token.line != line) line_starts_.emplace_back(at, line = token.line);
      if (token.value > 0 && token.value <= most_plain && token.value != marked) {
        ids_.values[at] = static_cast<Label>(token.value);
      } else if (!read_unusual(token, at)) {
        return stopped_at(token, at);
      }
    }
    return std::nullopt;
  }

  int line_of(Cell cell) const {
    const auto after =
        std::ranges::upper_bound(line_starts_, ids_.index(cell), {}, &std::pair<int, int>::first);
    return std::prev(after)->second;
  }

 private:
  bool read_unusual(const Token& token, int at) {
    if (mark_.is_number ? token.is_number && token.value == mark_.value
                        : token.text == mark_.text) {
      return true;
    }
    Labelling& answer = trial_.answer;
    if (!token.is_number || (token.value == 0 && zero_is_label_)) {
      const bool is_word =
          !token.text.empty() && std::ranges::all_of(token.text, is_letter_or_digit);
      if (!zero_is_label_ || !(is_word || token.is_number)) return false;
      ids_.values[at] = answer.id_of_word(token.text);
    } else if (token.value <= 0) {
      ids_.values[at] = Labelling::kRejected;
      reject(token, at);
    } else {
      const std::string_view digits = token.text.substr(token.text.find_first_not_of("+0"));
      ids_.values[at] =
          token.value < Token::kHuge ? answer.id_of_number(token.value) : answer.id_of_word(digits);
      if (token.value > most_ && too_large_.insert(ids_.values[at]).second) reject(token, at);
    }
    return true;
  }

  bool is_hole(int at) const { return std::ranges::count(trial_.problem.holes, ids_.cell(at)) > 0; }

  std::string expected_at(int at) const {
    if (is_hole(at)) return say({"the hole's mark ", excerpt(mark_.text)});
    return most_ < Token::kHuge ? say({"a label from 1 to ", most_}) : "a positive label";
  }

  void reject(const Token& token, int at) {
    trial_.verdict.add([&] {
      const Cell cell = ids_.cell(at);
      return Fault{"bad-label",
                   say({named(cell), " holds ", excerpt(token.text), ", where ", expected_at(at),
                        " belongs"}),
                   {cell},
                   excerpt(token.text)};
    });
  }

  Fault stopped_at(const Token& token, int at) const {
    Fault fault = unexpected(token, say({expected_at(at), " for ", named(ids_.cell(at))}));
    const int end = token.text.empty() ? ids_.size() : at + 1;
    for (; at < end && fault.cells.size() < kMaxFaultCells; ++at)
      fault.cells.push_back(ids_.cell(at));
    return fault;
  }

  const Trial& trial_;
  Grid<Label>& ids_;
  Token mark_;
  bool zero_is_label_;
  std::int64_t most_ = Token::kHuge;
  std::set<Label> too_large_;
  std::vector<std::pair<int, int>> line_starts_;  // The first cell on each line, and that line.
};

}  // namespace

std::optional<Fault> judge_grid(const Trial& trial) {
  std::vector<Fault>& faults = trial.verdict.faults;
  const std::size_t earlier = faults.size();
  GridReader reader(trial);
  if (auto unreadable = reader.read()) return unreadable;
  if (trial.reading.labels_are_colours) trial.answer = split_patches(std::move(trial.answer.ids));
  check(trial.problem, trial.answer, trial.verdict);
  for (Fault& fault : std::span(faults).subspan(earlier)) {
    fault.line = reader.line_of(fault.cells.front());
  }
  return std::nullopt;
}

}  // namespace tilewright
