#pragma once

#include <string>

namespace tilewright {

inline constexpr std::size_t kMaxTextBytes = std::size_t{64} << 20;

/// Turns a file as people save it into plain UTF-8: no UTF-16, no byte-order mark, and ASCII in
/// place of typographic spaces, minus signs and commas. Line breaks stay where they are. O(bytes).
std::string decode(std::string bytes);

}  // namespace tilewright
