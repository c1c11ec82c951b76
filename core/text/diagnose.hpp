#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/judge.hpp"

namespace tilewright {

/// Likely causes of a failed judgement: above all, a neighbouring question to which the output is
/// a right answer. `output` stands at the start of the answer. A few more passes over the text.
std::vector<std::string> diagnose(const Format& format, std::span<const Case> cases,
                                  const Scanner& output, const Judgement& judgement);

}  // namespace tilewright
