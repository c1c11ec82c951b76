#pragma once

#include <string>
#include <vector>

namespace tilewright {

/// Where the data may start if not at 0: after a prompt's colon, or else on the line after a
/// title. What follows a prompt may be data or an echo of the input, so the reader tries each.
std::vector<std::size_t> possible_starts(const std::string& text);

}  // namespace tilewright
