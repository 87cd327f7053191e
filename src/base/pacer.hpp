#pragma once

#include <exception>
#include <functional>
#include <utility>

namespace game {

// What a pause throws to end a computation. Whoever made the pacer catches it.
struct Stop : std::exception {};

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
