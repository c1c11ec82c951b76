#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/problem.hpp"
#include "board/result.hpp"

namespace tilewright {

inline constexpr int kMaxListedPieces = 64;

/// The largest board with placed pieces or bare cells, which no construction allows for.
inline constexpr int kMaxSearchedCells = 250'000;

/// A number as someone gave it: perhaps missing, a fraction or NaN.
using Given = std::optional<double>;

struct StatedCell {
  double row = 0;
  double col = 0;
};

struct StatedPiece {
  std::string shape;
  Given count{};
  bool rotate = true;
  bool flip = true;
  Given min{};
  Given max{};
  std::string name{};
};

struct StatedPlaced {
  double row = 0;
  double col = 0;
  std::string shape;
};

/// A problem as someone gave it, in the fields of the JavaScript API. Cells count from 1.
struct Statement {
  const Kind* kind = nullptr;
  Given k{};
  Given n{};
  Given rows{};
  Given cols{};
  Given r{};
  Given c{};
  std::optional<std::vector<StatedCell>> holes{};
  std::optional<std::vector<StatedPiece>> pieces{};
  std::optional<std::string> board{};  // With '\n' as its only line break.
  std::vector<StatedPlaced> placed{};
  Given bare{};
};

/// The one place where a problem is validated. `max_order` may be raised to kMaxLazyOrder for a
/// floor that will not be stored. Needs a kind. O(holes), plus O(cells) if they are listed.
Result<Problem> read_problem(const Statement& given, int max_order = kMaxOrder);

}  // namespace tilewright
