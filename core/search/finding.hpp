#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/problem.hpp"
#include "search/task.hpp"

namespace tilewright {

/// A form of a puzzle, with its first cell on `anchor`.
struct Placement {
  int form = 0;
  Cell anchor;

  friend bool operator==(const Placement&, const Placement&) = default;
};

enum class Outcome : std::uint8_t {
  kUndecided,  // The method has nothing to say about this puzzle, or used up its effort.
  kOutOfMemory,
  kTiled,
  kImpossible,  // Proved.
};

/// What a method that looks for a tiling comes back with.
struct Finding {
  Outcome outcome = Outcome::kUndecided;
  std::vector<Placement> placements{};  // If tiled.
  Obstacle obstacle{};                  // If impossible.

  static Finding impossible(Obstacle why) {
    return {.outcome = Outcome::kImpossible, .obstacle = std::move(why)};
  }
  static Finding exhausted() {
    return impossible(
        {"exhausted", "The search tried every way to place the pieces, and none fills the board."});
  }

  bool decided() const { return outcome >= Outcome::kTiled; }
};

using Search = Task<Finding>;

/// A whole number in base 2^64, lowest digit first. 0 has no digits.
using Natural = std::vector<std::uint64_t>;

/// A number of tilings, or nothing if the method does not suit the puzzle or the memory.
using Count = std::optional<Natural>;

}  // namespace tilewright
