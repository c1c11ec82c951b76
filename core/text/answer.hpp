#pragma once

#include <optional>
#include <string_view>

#include "board/labelling.hpp"
#include "check/verdict.hpp"
#include "text/format.hpp"
#include "text/scanner.hpp"

namespace tilewright {

/// Other ways to read an answer, tried to explain a wrong one.
struct Reading {
  int list_base = 1;
  bool labels_are_colours = false;
};

/// One case being read and judged.
struct Trial {
  const Format& format;
  const Problem& problem;
  Reading reading;
  Scanner& scanner;
  Verdict& verdict;
  Labelling& answer;  // Starts as an empty board, and ends with whatever could be read.
};

// These add the broken rules to the verdict. If the text cannot be read, they return why.

std::optional<Fault> judge_grid(const Trial& trial);
std::optional<Fault> judge_list(const Trial& trial);

/// The fault for `token` standing where something else should.
Fault unexpected(const Token& token, std::string_view expected);

}  // namespace tilewright
