#include <algorithm>

#include "board/words.hpp"
#include "convert.hpp"
#include "describe/survey.hpp"

namespace tilewright {

val object(std::initializer_list<Property> properties) {
  val result = val::object();
  for (const auto& [name, value] : properties) {
    if (!value.isUndefined()) result.set(name, value);
  }
  return result;
}

val to_js(std::string_view text) { return val(std::string(text)); }

val to_js(Cell cell) {
  val pair = val::array();
  pair.set(0, cell.row + 1);
  pair.set(1, cell.col + 1);
  return pair;
}

val to_js(Rect rect) {
  return object({{"top", val(rect.top)},
                 {"left", val(rect.left)},
                 {"rows", val(rect.rows)},
                 {"cols", val(rect.cols)}});
}

val to_js(std::span<const Cell> cells) {
  val list = val::array();
  for (const Cell cell : cells) list.call<void>("push", to_js(cell));
  return list;
}

val to_js(const Error& error) {
  return object({{"error", to_js(error.code)},
                 {"message", to_js(error.message)},
                 {"line", error.line > 0 ? val(error.line) : val()}});
}

val to_js(const Obstacle& obstacle) {
  return object({{"status", to_js("impossible")},
                 {"code", to_js(obstacle.code)},
                 {"reason", to_js(obstacle.reason)},
                 {"cells", to_js(obstacle.cells)}});
}

val to_js(const Verdict& verdict) {
  val faults = val::array();
  for (const Fault& fault : verdict.faults) {
    faults.call<void>("push",
                      object({{"code", to_js(fault.code)},
                              {"message", to_js(fault.message)},
                              {"cells", to_js(fault.cells)},
                              {"piece", fault.piece.empty() ? val() : to_js(fault.piece)},
                              {"line", fault.line > 0 ? val(fault.line) : val()},
                              {"case", fault.case_number > 0 ? val(fault.case_number) : val()}}));
  }
  val notes = val::array();
  for (const std::string& note : verdict.notes) notes.call<void>("push", to_js(note));
  const char* failure = verdict.unreadable ? "unreadable" : "wrong";
  return object({{"ok", val(verdict.ok())},
                 {"status", to_js(verdict.ok() ? "accepted" : failure)},
                 {"faults", faults},
                 {"omitted", val(static_cast<double>(verdict.omitted))},
                 {"notes", notes}});
}

val tiling_to_js(const Grid<Label>& labels) {
  Label piece_count = 0;
  for (const Label label : labels.values) piece_count = std::max(piece_count, label);
  return object({{"status", to_js("tiled")},
                 {"rows", val(labels.rows)},
                 {"cols", val(labels.cols)},
                 {"pieceCount", val(piece_count)},
                 {"labels", copy_of(labels.values)}});
}

val drawing_to_js(const Problem& problem, Labelling& answer) {
  if (answer.ids.size() == 0) answer.ids = Grid<Label>(problem.rows, problem.cols);
  if (answer.former_ids().empty()) answer.rank();
  std::ranges::replace(answer.ids.values, Labelling::kRejected, 0);
  const auto piece_count = static_cast<Label>(answer.former_ids().size() - 1);
  val names = answer.has_words() ? val::array() : copy_of(answer.former_ids());
  for (Label id = 0; answer.has_words() && id <= piece_count; ++id) {
    names.call<void>("push", to_js(answer.name_of(id)));
  }
  const Survey found = survey(problem, answer.ids, piece_count);
  const std::span bounds(&found.bounds.front().top, 4 * found.bounds.size());
  return object({{"cells", copy_of(answer.ids.values)},
                 {"names", names},
                 {"bounds", view_of(bounds).call<val>("slice")},
                 {"groups", copy_of(found.groups)},
                 {"directions", copy_of(found.directions)}});
}

}  // namespace tilewright
