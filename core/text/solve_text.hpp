#pragma once

#include <optional>
#include <string>

#include "board/result.hpp"
#include "text/format.hpp"
#include "text/writer.hpp"

namespace tilewright {

/// Answers a judge's input, in parts that end between tokens. Writes nothing if it returns an
/// error. O(input + answer).
std::optional<Error> solve_text(const Format& format, std::string input, const TextSink& sink);

}  // namespace tilewright
