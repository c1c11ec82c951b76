#include "text/check_text.hpp"

#include "board/words.hpp"
#include "text/decode.hpp"
#include "text/diagnose.hpp"
#include "text/input.hpp"
#include "text/title.hpp"

namespace tilewright {
namespace {

void report_liberties(const std::vector<Liberty>& liberties, bool strict, Verdict& verdict) {
  if (strict && !liberties.empty()) verdict = {.unreadable = true};
  for (const auto& [what, line] : liberties) {
    if (strict) {
      verdict.faults.push_back(
          {.code = "not-plain", .message = say({"a judge would refuse ", what}), .line = line});
    } else {
      verdict.notes.push_back(say({"A judge would refuse ", what, " (line ", line, ")."}));
    }
  }
}

/// For a wrong answer that nothing else explains.
void explain_recursion(Judgement& judgement) {
  if (judgement.verdict.unreadable) return;
  judgement.misstep = find_misstep(judgement.problem, judgement.answer);
  if (judgement.misstep) judgement.verdict.notes.push_back(judgement.misstep->message);
}

}  // namespace

Result<Judgement> check_text(const Format& format, std::string input, std::string output,
                             bool strict, int wanted_case) {
  const auto cases = read_input(format, decode(std::move(input)));
  if (!cases) return cases.failure();
  const std::string text = decode(std::move(output));

  const auto judge_from = [&](std::size_t start) {
    return judge(format, *cases, Scanner(text, start), {}, wanted_case);
  };
  std::size_t start = 0;
  Judgement judgement = judge_from(start);
  if (judgement.verdict.unreadable) {
    for (const std::size_t later : possible_starts(text)) {
      if (!judgement.verdict.unreadable) break;
      Judgement other = judge_from(later);
      if (start != 0 && other.verdict.unreadable) continue;
      judgement = std::move(other);
      start = later;
    }
  }
  if (!judgement.verdict.ok()) {
    judgement.verdict.notes = diagnose(format, *cases, Scanner(text, start), judgement);
    if (judgement.verdict.notes.empty()) explain_recursion(judgement);
  }
  report_liberties(judgement.liberties, strict, judgement.verdict);
  return judgement;
}

}  // namespace tilewright
