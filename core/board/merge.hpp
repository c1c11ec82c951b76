#pragma once

#include <vector>

#include "board/problem.hpp"

namespace tilewright {

/// Makes a list in which no two pieces share an orientation, since copies are not told apart.
/// Counts of one piece add up, and become a least number if the piece may also be used freely.
/// Fails, with the index of an entry, if a counted entry shares only some of its orientations with
/// another, unless other free entries make up the difference. The order of the entries decides
/// nothing but the order of the result.
Result<std::vector<Piece>, int> merge_pieces(std::vector<Piece> entries);

}  // namespace tilewright
