#pragma once

#include <string>

#include "board/result.hpp"
#include "text/judge.hpp"

namespace tilewright {

/// Judges a program's output. A bad input is an error, never a verdict. With `strict`, what a judge
/// would refuse is unreadable. O(text + board), whatever numbers the output holds.
Result<Judgement> check_text(const Format& format, std::string input, std::string output,
                             bool strict, int wanted_case = 0);

}  // namespace tilewright
