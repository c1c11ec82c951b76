#pragma once

#include <vector>

#include "board/labelling.hpp"
#include "board/problem.hpp"
#include "check/verdict.hpp"

namespace tilewright {

/// Reports every label whose cells are not one allowed piece, and returns how often each of the
/// problem's pieces is used. Needs an answer ranked 1 to `piece_count`.
std::vector<int> check_shapes(const Problem& problem, const Labelling& answer, Label piece_count,
                              Verdict& verdict);

}  // namespace tilewright
