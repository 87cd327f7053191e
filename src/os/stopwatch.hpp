#pragma once

#include <chrono>
#include <optional>

#include "base/failure.hpp"
#include "os/system.hpp"

namespace game {

// Measures the time since it was made, and says to stop after its limit or an interrupt.
class Stopwatch {
 public:
  explicit Stopwatch(std::optional<double> limit = std::nullopt) : limit_(limit) {}

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }
  bool has_limit() const { return limit_.has_value(); }
  bool says_stop() const { return system::was_interrupted() || (limit_ && seconds() >= *limit_); }
  // A stopwatch that says to stop when this one does, or after `more` seconds from now if sooner.
  Stopwatch limited_to(std::optional<double> more) const {
    Stopwatch limited = *this;
    if (more && (!limit_ || seconds() + *more < *limit_)) limited.limit_ = seconds() + *more;
    return limited;
  }
  // The exception that ends a command once a stopwatch says to stop.
  static Stop stop() {
    return Stop{system::was_interrupted() ? "interrupted" : "stopped at the time limit"};
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<double> limit_;
};

}  // namespace game
