#pragma once

#include <functional>
#include <utility>

namespace game {

// Makes a long computation pause. Every few milliseconds' worth of steps it hands control to its
// owner, which returns to let it go on, or throws to end it.
class Pacer {
 public:
  explicit Pacer(std::function<void()> pause = [] {}) : pause_(std::move(pause)) {}

  void step(int steps = 1) {
    steps_ += steps;
    if (steps_ < 50000) return;
    steps_ = 0;
    pause_();
  }

 private:
  std::function<void()> pause_;
  int steps_ = 0;
};

}  // namespace game
