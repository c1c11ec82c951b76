#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid.hpp"
#include "board/names.hpp"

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
    return number < kFirstWordId ? static_cast<Label>(number)
                                 : kFirstWordId + names_.index_of(number);
  }
  Label id_of_word(std::string_view word) { return kFirstWordId + names_.index_of(word); }

  /// The word that id_of_word turned into `id`. Empty for a number.
  std::string_view word_of(Label id) const {
    return id < kFirstWordId ? std::string_view() : names_.word(id - kFirstWordId);
  }

  /// The ids of words run from kFirstWordId on.
  Label word_count() const { return names_.size(); }

  std::string name_of(Label id) const;

  /// Whether a ranked piece has a label other than a small number.
  bool has_words() const;

  /// Renumbers the pieces 1, 2, 3, … and returns how many there are. Their names stay. They keep
  /// the order of their labels if those are few, or numbers up to the number of cells. Call it
  /// after the last id_of. Expected O(cells).
  Label compact();

  bool is_in_order() const { return in_order_; }

  /// Like compact, but always in the order of the labels, shorter words before longer.
  /// O(cells + pieces log pieces).
  Label rank();

  /// Cuts the pieces of a compact answer into `parts`, numbered from 1 to `count`. A part keeps the
  /// name of its piece.
  void split(Grid<Label> parts, Label count);

  /// The id that each ranked piece had before: its label, if that was a small number.
  const std::vector<Label>& former_ids() const { return former_ids_; }

  Grid<Label> ids;

 private:
  std::string full_name(Label former_id) const;
  void number_by_table(Label largest_number, Label word_count);
  void number_by_hashing();
  void sort_by_name();

  Names names_;
  std::vector<Label> former_ids_;
  bool in_order_ = true;
};

}  // namespace tilewright
