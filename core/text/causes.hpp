#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/judge.hpp"

namespace tilewright {

/// Adds the likely causes of a failed judgement to its notes: above all, a neighbouring question to
/// which the output is a right answer. At most a few more passes over the text.
void explain_named(const Format& format, std::span<const Case> cases, const std::string& text,
                   Reading reading, Judgement& judgement);

/// The same for `auto` on a given floor.
void explain_found(const Format& format, Case floor, Judgement& judgement);

}  // namespace tilewright
