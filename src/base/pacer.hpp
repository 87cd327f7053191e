#pragma once

#include <functional>
#include <utility>

#include "base/failure.hpp"

namespace game {

// Makes a long computation pause. After about a millisecond's worth of steps, the pacer calls its
// owner's function. That returns to let the computation go on, or throws Stop to end it.
class Pacer {
 public:
  explicit Pacer(std::function<void()> pause = [] {}) : pause_(std::move(pause)) {}

  void step(int steps = 1) {
    steps_ += steps;
    if (steps_ >= steps_between_pauses) pause();
  }
  void pause() {
    steps_ = 0;
    pause_();
  }

 private:
  enum : int { steps_between_pauses = 10000 };

  std::function<void()> pause_;
  int steps_ = 0;
};

}  // namespace game
