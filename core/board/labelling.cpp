#include "board/labelling.hpp"

#include <algorithm>

#include "board/words.hpp"

namespace tilewright {
namespace {

bool is_piece(Label id) { return id != 0 && id != Labelling::kRejected; }

std::vector<Label> rank_by_table(std::vector<Label>& ids, Label largest) {
  std::vector<Label> ranks(largest + 1);
  for (const Label id : ids) {
    if (is_piece(id)) ranks[id] = 1;
  }
  std::vector<Label> former{0};
  for (Label id = 1; id <= largest; ++id) {
    if (ranks[id] == 0) continue;
    ranks[id] = static_cast<Label>(former.size());
    former.push_back(id);
  }
  if (former.size() == ranks.size()) return former;
  for (Label& id : ids) {
    if (is_piece(id)) id = ranks[id];
  }
  return former;
}

std::vector<Label> rank_by_sorting(std::vector<Label>& ids) {
  std::vector<Label> former{0};
  for (const Label id : ids) {
    if (is_piece(id) && id != former.back()) former.push_back(id);
  }
  std::ranges::sort(former);
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot read the subrange of libstdc++ 12.
  former.erase(std::unique(former.begin(), former.end()), former.end());
  for (Label& id : ids) {
    if (is_piece(id))
      id = static_cast<Label>(std::ranges::lower_bound(former, id) - former.begin());
  }
  return former;
}

}  // namespace

Label Labelling::id_of_word(std::string_view word) {
  if (const auto known = word_ids_.find(word); known != word_ids_.end()) return known->second;
  const Label id = kFirstWordId + static_cast<Label>(words_.size());
  word_ids_.emplace(words_.emplace_back(word), id);
  return id;
}

std::string Labelling::name_of(Label id) const {
  if (!former_ids_.empty()) id = former_ids_[id];
  return id < kFirstWordId ? std::to_string(id) : excerpt(words_[id - kFirstWordId]);
}

Label Labelling::rank() {
  Label largest = 0;
  for (const Label id : ids.values) largest = std::max(largest, id == kRejected ? 0 : id);
  std::vector<Label> former = largest <= ids.values.size() ? rank_by_table(ids.values, largest)
                                                           : rank_by_sorting(ids.values);
  const auto count = static_cast<Label>(former.size() - 1);
  if (has_words()) {
    std::map<std::pair<std::size_t, std::string>, Label> by_name;
    for (Label id = 1; id <= count; ++id) {
      const Label old = former[id];
      std::string name = old < kFirstWordId ? std::to_string(old) : words_[old - kFirstWordId];
      const std::size_t length = name.size();
      by_name[{length, std::move(name)}] = id;
    }
    std::vector<Label> ranks(former.size());
    std::vector<Label> sorted{0};
    for (const auto& entry : by_name) {
      ranks[entry.second] = static_cast<Label>(sorted.size());
      sorted.push_back(former[entry.second]);
    }
    for (Label& id : ids.values) {
      if (is_piece(id)) id = ranks[id];
    }
    former = std::move(sorted);
  }
  former_ids_ = std::move(former);
  return count;
}

}  // namespace tilewright
