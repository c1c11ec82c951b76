#pragma once

#include <string>
#include <vector>

#include "check/check.hpp"
#include "construct/kinds.hpp"

namespace tilewright {

inline Verdict verdict_on(const Problem& problem, Grid<Label> labels) {
  Labelling answer(std::move(labels));
  Verdict verdict;
  check(problem, answer, verdict);
  return verdict;
}

inline Problem square_problem(const Kind* kind, int side, Cell hole) {
  return {kind, side, side, {hole}};
}

inline Piece piece_of(std::string_view shape, Stock stock = {}) {
  return {orientations(*parse_shape(shape), true, true), stock};
}

/// Digits as labels, with '/' between rows.
inline Grid<Label> grid_of(std::string_view picture) {
  Grid<Label> grid;
  grid.rows = 1;
  for (const char symbol : picture) {
    if (symbol == '/') {
      ++grid.rows;
    } else {
      grid.values.push_back(symbol - '0');
    }
  }
  grid.cols = static_cast<int>(grid.values.size()) / grid.rows;
  return grid;
}

}  // namespace tilewright
