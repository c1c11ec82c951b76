#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "check/check.hpp"
#include "text/check_text.hpp"
#include "text/input.hpp"
#include "text/solve_text.hpp"
#include "text/symbols.hpp"

namespace tilewright {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

/// The low four bits choose a format, or beyond the last one a course's own `golomb`.
Format format_for(unsigned choice) {
  if (choice % 16 < formats().size()) return formats()[choice % 16];
  Format format = *find_format("golomb");
  format.base = (choice & 64U) != 0 ? 0 : 1;
  format.size_is_side = (choice & 16U) != 0;
  format.hole_mark = (choice & 32U) != 0 ? "X" : "-1";
  return format;
}

/// Whatever `auto` accepts with no input is a tiling of the floor that it found.
void try_without_input(const std::string& output) {
  const Format& format = *find_format("auto");
  auto found = check_text(format, "", output, false);
  const Problem& problem = found->problem;
  for (const Fault& fault : found->verdict.faults) {
    require(fault.line > 0 || std::string_view(fault.code) == "uncovered");
    for (const Cell cell : fault.cells) require(problem.bounds().contains(cell));
  }
  if (!found->verdict.ok()) return;
  Labelling pieces(found->answer.ids);
  Verdict verdict;
  check(problem, pieces, verdict);
  require(verdict.ok());
}

void try_texts(const Format& format, const std::string& input, const std::string& output) {
  const auto cases = read_input(format, with_plain_symbols(input));
  if (!cases) {
    require(cases.failure().line > 0);
    return;
  }
  // Large boards are slow, and reach no other code.
  if (std::ranges::any_of(*cases, [](Case board) { return board.rows * board.cols > 1024; }))
    return;

  const Verdict verdict = check_text(format, input, output, false)->verdict;
  require(verdict.faults.size() <= kMaxFaults);
  require(verdict.ok() || !check_text(format, input, output, true)->verdict.ok());
  for (const Fault& fault : verdict.faults) {
    const Case board = fault.cells.empty() ? Case{} : (*cases)[std::max(fault.case_number, 1) - 1];
    for (const Cell cell : fault.cells) require(Rect{0, 0, board.rows, board.cols}.contains(cell));
  }

  std::string answer;
  require(!solve_text(format, input, [&](std::string_view part) { answer += part; }));
  require(check_text(format, input, answer, true)->verdict.ok());
}

}  // namespace
}  // namespace tilewright

/// A byte that chooses the format, the input, a '|', and the output.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  const std::size_t bar = text.find('|', 1);
  if (bar == std::string::npos) return 0;
  tilewright::try_without_input(text.substr(bar + 1));
  tilewright::try_texts(tilewright::format_for(data[0]), text.substr(1, bar - 1),
                        text.substr(bar + 1));
  return 0;
}
