#pragma once

#include <optional>

#include "check/verdict.hpp"
#include "text/format.hpp"
#include "text/scanner.hpp"

// Prompts, titles and closing remarks around an answer in a named format. Nothing is skipped that
// could be part of the answer, and nothing in them is read as part of it.

namespace tilewright {

/// Moves to where the answer for `board` starts. A whole line of an answer after a prompt is the
/// answer's own, unless `skip_echoes` is set and it repeats the input. Fails on numbers after a
/// prompt that are neither.
std::optional<Fault> skip_opening(Scanner& scanner, const Format& format, Case board,
                                  bool skip_echoes);

/// Moves past the remarks after the last answer.
void skip_closing(Scanner& scanner, const Format& format, Case board);

/// Moves past one line of a title, or one prompt, before an input. False if there is none.
bool skip_heading(Scanner& scanner);

}  // namespace tilewright
