#pragma once

#include <span>
#include <vector>

#include "diagnose/misstep.hpp"
#include "text/answer.hpp"

namespace tilewright {

/// A verdict, and one case's answer to draw beside it.
struct Judgement {
  Verdict verdict;
  std::vector<Liberty> liberties;
  int case_count = 0;
  int shown_case = 0;  // Counts from 1; 0 if there are no cases.
  Problem problem;
  Labelling answer;           // Has no cells if the output says no.
  bool is_explained = false;  // A note names the cause, or the labels show no recursion.
  std::optional<Misstep> misstep;
};

/// Judges every case in turn, until the output cannot be read. Shows `wanted_case` if it is
/// reached, otherwise the first with a fault, otherwise the first.
Judgement judge(const Format& format, std::span<const Case> cases, Scanner scanner,
                Reading reading = {}, int wanted_case = 0);

}  // namespace tilewright
