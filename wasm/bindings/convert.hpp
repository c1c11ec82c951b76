#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/labelling.hpp"
#include "board/problem.hpp"
#include "check/verdict.hpp"

// Values cross the border here. Embind coerces silently, so wasm/api validates every argument
// first. Cells count from 1 on the JavaScript side.

namespace tilewright {

using emscripten::val;

struct Property {
  const char* name;
  val value;
};

val object(std::initializer_list<Property> properties);

/// A view dies when the heap grows, so it must be used at once.
template <class T>
val view_of(std::span<T> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

template <class T>
val copy_of(const std::vector<T>& values) {
  return view_of(std::span(values)).template call<val>("slice");
}

val to_js(std::string_view text);
val to_js(Cell cell);
val to_js(Rect rect);
val to_js(std::span<const Cell> cells);
val to_js(const Error& error);
val to_js(const Obstacle& obstacle);
val to_js(const Verdict& verdict);
val tiling_to_js(const Grid<Label>& labels);

/// What a picture of an answer needs. Ranks the answer if nothing has yet.
val drawing_to_js(const Problem& problem, Labelling& answer);

const char* kind_name(Kind kind);
Result<std::vector<Piece>> pieces_from(const val& pieces);
Problem problem_from(const val& board);
std::vector<int> numbers_from(const val& array);
std::string bytes_from(const val& bytes);

/// Reads a typed array of the board's size, and reports each value that is no label.
/// `describe` gives the caller's own value at an index, as text.
Labelling labelling_from(const Problem& problem, const val& labels, const val& describe,
                         Verdict& verdict);

}  // namespace tilewright
