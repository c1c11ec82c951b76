#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/problem.hpp"
#include "search/natural.hpp"
#include "search/task.hpp"

namespace tilewright {

/// A form of a puzzle, with its first cell on `anchor`.
struct Placement {
  int form = 0;
  Cell anchor;

  friend bool operator==(const Placement&, const Placement&) = default;
};

using Placements = std::vector<Placement>;

enum class Outcome : std::uint8_t {
  kUndecided,  // The method has nothing to say about this puzzle, or used up its effort.
  kOutOfMemory,
  kTiled,
  kImpossible,  // Proved.
};

/// What a method that looks for a tiling comes back with.
struct Finding {
  Outcome outcome = Outcome::kUndecided;
  Placements placements{};  // If tiled.
  Obstacle obstacle{};      // If impossible.

  static Finding tiled(Placements placements);
  static Finding impossible(Obstacle why);
  static Finding exhausted();

  bool decided() const { return outcome >= Outcome::kTiled; }
};

using Search = Task<Finding>;

/// A number of tilings, or nothing if the method does not suit the puzzle or the memory.
using Count = std::optional<Natural>;

}  // namespace tilewright
