#pragma once

#include <coroutine>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "board/problem.hpp"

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
  kCounted,
};

struct Finding {
  Outcome outcome = Outcome::kUndecided;
  std::vector<Placement> placements{};  // From a method, if tiled.
  Grid<Label> labels{};                 // From solve and hint, if tiled.
  Obstacle obstacle{};
  std::vector<std::uint64_t> tilings{};  // The count in base 2^64, lowest digit first.
  int take_back = 0;                     // From hint: see there.

  static Finding impossible(Obstacle why) {
    return {.outcome = Outcome::kImpossible, .obstacle = std::move(why)};
  }
  static Finding exhausted() {
    return impossible(
        {"exhausted", "The search tried every way to place the pieces, and none fills the board."});
  }

  bool decided() const { return outcome >= Outcome::kTiled; }
};

inline constexpr double kNoEstimate = -1;

/// The interface of every method: a coroutine that works for a fraction of a millisecond, yields
/// how far it has got (0 to 1, or kNoEstimate), and at last returns a Finding. Whatever it takes by
/// reference must outlive it.
class Search {
 public:
  struct promise_type {  // NOLINT(readability-identifier-naming): the language fixes the name.
    double fraction = kNoEstimate;
    Finding finding;

    Search get_return_object() { return Search(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(double done) {
      fraction = done;
      return {};
    }
    void return_value(Finding found) { finding = std::move(found); }
    void unhandled_exception() { std::abort(); }
  };

  Search(Search&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Search& operator=(Search&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Search() {
    if (handle_) handle_.destroy();
  }

  /// Does a little more work. False once the finding is ready.
  bool advance() {
    if (!handle_.done()) handle_.resume();
    return !handle_.done();
  }

  double fraction() const { return handle_.promise().fraction; }
  Finding& finding() { return handle_.promise().finding; }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Search(Handle handle) : handle_(handle) {}

  Handle handle_;
};

/// Tells a method when to yield, by counting work in units of about one memory access.
class Pace {
 public:
  static constexpr int kStride = 1 << 16;

  bool due(std::int64_t work) {
    work_ += work;
    if (work_ < kStride) return false;
    work_ = 0;
    return true;
  }

 private:
  std::int64_t work_ = 0;
};

}  // namespace tilewright
