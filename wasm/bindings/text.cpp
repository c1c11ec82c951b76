#include <emscripten/bind.h>

#include "convert.hpp"
#include "text/check_text.hpp"
#include "text/decode.hpp"
#include "text/input.hpp"
#include "text/solve_text.hpp"

namespace tilewright {
namespace {

Format format_from(const val& variant) {
  Format format = *find_format(variant["name"].as<std::string>());
  format.base = variant["base"].as<int>();
  format.size_is_side = variant["size"].as<std::string>() == "side";
  if (variant["hole"].isString()) format.hole_mark = variant["hole"].as<std::string>();
  return format;
}

val list_formats() {
  val list = val::array();
  for (const Format& format : formats()) {
    list.call<void>("push", object({{"name", to_js(format.name)},
                                    {"kind", to_js(kind_name(format.kind))},
                                    {"judgeSize", val(format.judge_size)}}));
  }
  return list;
}

val solve(const val& variant, const val& input, const val& take) {
  const auto error = solve_text(format_from(variant), bytes_from(input),
                                [&](std::string_view part) { take(view_of(std::span(part))); });
  return error ? to_js(*error) : val();
}

/// With `wanted_case` at 0 or more, also gives a case's board and a drawing of its answer.
val check(const val& variant, const val& input, const val& output, bool strict, int wanted_case) {
  auto judged =
      check_text(format_from(variant), bytes_from(input), bytes_from(output), strict, wanted_case);
  if (!judged) return to_js(judged.failure());
  val result =
      object({{"verdict", to_js(judged->verdict)}, {"caseCount", val(judged->case_count)}});
  if (wanted_case < 0 || judged->shown_case == 0) return result;
  const Problem& problem = judged->problem;
  result.set("shown", object({{"number", val(judged->shown_case)},
                              {"rows", val(problem.rows)},
                              {"cols", val(problem.cols)},
                              {"holes", to_js(problem.holes)},
                              {"drawing", drawing_to_js(problem, judged->answer)}}));
  return result;
}

/// `boards` holds rows, cols, r and c for each case in turn.
std::string input_text(const val& variant, const val& boards) {
  const std::vector<int> numbers = numbers_from(boards);
  std::vector<Case> cases;
  for (std::size_t i = 0; i < numbers.size(); i += 4) {
    cases.push_back({numbers[i], numbers[i + 1], {numbers[i + 2] - 1, numbers[i + 3] - 1}});
  }
  return write_input(format_from(variant), cases);
}

std::string decode_text(const val& bytes) { return decode(bytes_from(bytes)); }

}  // namespace

EMSCRIPTEN_BINDINGS(text) {
  emscripten::function("formats", &list_formats);
  emscripten::function("decodeText(bytes)", &decode_text);
  emscripten::function("isOneToken(text)", &is_one_token);
  emscripten::function("solveText(variant, input, take)", &solve);
  emscripten::function("checkText(variant, input, output, strict, wantedCase)", &check);
  emscripten::function("inputText(variant, boards)", &input_text);
}

}  // namespace tilewright
