#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <span>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "board/labelling.hpp"
#include "board/statement.hpp"
#include "check/verdict.hpp"

// Teaches Embind the core's own types, so that a binding takes and returns them as they are. Each
// struct is a value_object, and each of the others gets its TypeScript name from register_type:
//
//   vector of numbers, StatedCell or Rect   a typed array, copied
//   any other vector                        an array
//   Result, variant                         whichever value it holds (outwards only)
//
// Embind coerces silently, so wasm/api checks the JavaScript type of every argument first.

namespace tilewright {

using emscripten::val;

/// The number that T is made of, if a list of it crosses as a typed array.
template <class T>
using Scalar = std::conditional_t<std::is_same_v<T, StatedCell>, double,
                                  std::conditional_t<std::is_same_v<T, Rect>, int, T>>;

/// A view dies when the heap grows, so it must be used at once. Only JavaScript reads through it.
template <class T>
val view_of(std::span<T> values) {
  using Number = Scalar<std::remove_const_t<T>>;
  return val(emscripten::typed_memory_view(values.size_bytes() / sizeof(Number),
                                           reinterpret_cast<const Number*>(values.data())));
}

template <class T>
val to_js(const std::vector<T>& values) {
  if constexpr (std::is_arithmetic_v<Scalar<T>>) {
    return view_of(std::span(values)).template call<val>("slice");
  } else {
    val list = val::array();
    for (const T& value : values) list.call<void>("push", val(value));
    return list;
  }
}

template <class T, class Failure>
val to_js(const Result<T, Failure>& result) {
  return result ? val(*result) : val(result.failure());
}

template <class... Choices>
val to_js(const std::variant<Choices...>& choice) {
  return std::visit([](const auto& value) { return val(value); }, choice);
}

template <class T>
std::vector<T> list_from(const val& list) {
  const auto length = list["length"].as<std::size_t>();
  std::vector<T> values;
  if constexpr (std::is_arithmetic_v<Scalar<T>>) {
    values.resize(length * sizeof(Scalar<T>) / sizeof(T));  // NOLINT(bugprone-sizeof-expression)
    view_of(std::span(values)).template call<void>("set", list);
  } else {
    for (std::size_t i = 0; i < length; ++i) values.push_back(list[i].template as<T>());
  }
  return values;
}

template <class T>
struct AsValue {
  using WireType = emscripten::EM_VAL;

  // NOLINTBEGIN(readability-identifier-naming): Embind fixes these names.
  static WireType toWireType(const T& value, emscripten::internal::rvp::default_tag /*unused*/) {
    return to_js(value).release_ownership();
  }
  static T fromWireType(WireType wire) {
    return list_from<typename T::value_type>(val::take_ownership(wire));
  }
  // NOLINTEND(readability-identifier-naming)
};

}  // namespace tilewright

namespace emscripten::internal {

template <class T>
struct BindingType<std::vector<T>> : tilewright::AsValue<std::vector<T>> {};

template <class T, class Failure>
struct BindingType<tilewright::Result<T, Failure>>
    : tilewright::AsValue<tilewright::Result<T, Failure>> {};

template <class... Choices>
struct BindingType<std::variant<Choices...>> : tilewright::AsValue<std::variant<Choices...>> {};

}  // namespace emscripten::internal

namespace tilewright {

// Values that stay in JavaScript.
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);
EMSCRIPTEN_DECLARE_VAL_TYPE(KindName);
EMSCRIPTEN_DECLARE_VAL_TYPE(LabelSource);

/// Names a type whose values are the names of `items`, as in `'a' | 'b'`.
template <class Type, class Range, class Name>
void register_names(const Range& items, Name name_of) {
  std::string names;
  for (const auto& item : items) names.append(" | '").append(name_of(item)).append("'");
  emscripten::register_type<Type>(names.c_str());
}

/// The setter of a field that only ever goes outwards.
template <class Owner, class Field>
void read_only(Owner& /*unused*/, const Field& /*unused*/) {}

KindName name_of_kind(const Kind* kind);

/// Needs a statement that readProblem has accepted.
Problem problem_from(const Statement& accepted);

std::string bytes_from(const Bytes& bytes);

/// Reads as many labels as the board has cells, and reports each value that is no label.
Labelling labelling_from(const Problem& problem, const LabelSource& source, Verdict& verdict);

}  // namespace tilewright
