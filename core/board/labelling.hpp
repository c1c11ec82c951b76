#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid.hpp"

namespace tilewright {

/// Someone's answer. Their labels may be huge numbers or words, so the grid holds an id for each:
/// the label itself if it is a small number.
class Labelling {
 public:
  /// On a cell whose label was already reported as a fault.
  static constexpr Label kRejected = ~Label{0};
  static constexpr Label kFirstWordId = Label{1} << 31;

  Labelling() = default;
  explicit Labelling(Grid<Label> grid) : ids(std::move(grid)) {}

  Label id_of_number(std::int64_t number) {
    return number < kFirstWordId ? static_cast<Label>(number) : id_of_word(std::to_string(number));
  }
  Label id_of_word(std::string_view word);
  std::string name_of(Label id) const;
  bool has_words() const { return !words_.empty(); }

  /// Renumbers the pieces 1, 2, 3, … in the order of their labels, shorter words before longer,
  /// and returns how many there are. Their names stay. Call it once, after the last id_of.
  /// O(cells), or O(cells log cells) if some label is above the number of cells.
  Label rank();

  /// The id that each ranked piece had before: its label, if that was a small number.
  const std::vector<Label>& former_ids() const { return former_ids_; }

  Grid<Label> ids;

 private:
  std::map<std::string, Label, std::less<>> word_ids_;
  std::vector<std::string> words_;
  std::vector<Label> former_ids_;
};

}  // namespace tilewright
