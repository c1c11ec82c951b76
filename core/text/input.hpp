#pragma once

#include <span>
#include <string>
#include <vector>

#include "board/result.hpp"
#include "text/format.hpp"

namespace tilewright {

/// Reads a judge's input from text with plain symbols. O(text), whatever number of cases it claims.
Result<std::vector<Case>> read_input(const Format& format, const std::string& text);

std::string write_input(const Format& format, std::span<const Case> cases);

}  // namespace tilewright
