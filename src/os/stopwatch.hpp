#pragma once

#include <chrono>
#include <optional>

#include "base/failure.hpp"
#include "os/system.hpp"

namespace game {

// The time since the run began, and whether the time limit or an interrupt says to stop.
class Stopwatch {
 public:
  explicit Stopwatch(std::optional<double> limit = std::nullopt) : limit_(limit) {}

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }
  bool has_limit() const { return limit_.has_value(); }
  bool says_stop() const { return system::was_interrupted() || (limit_ && seconds() >= *limit_); }
  static Stopped stop() {
    return Stopped{system::was_interrupted() ? "interrupted" : "stopped at the time limit"};
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<double> limit_;
};

}  // namespace game
