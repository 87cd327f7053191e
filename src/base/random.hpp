#pragma once

#include <cstdint>
#include <utility>

#include "base/table.hpp"

namespace game {

// The SplitMix64 generator of Steele, Lea and Flood. It is used because the standard library's
// distributions differ between platforms, and a seed must give the same board everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = (state_ ^ (state_ >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool chance(int percent) { return below(100) < percent; }

  template <typename Container>
  typename Container::value_type pick(const Container& items) {
    return *(items.begin() + below(size_of(items)));
  }

  template <typename Container>
  void shuffle(Container& items) {
    for (int last = size_of(items) - 1; last > 0; --last) {
      std::swap(*(items.begin() + last), *(items.begin() + below(last + 1)));
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace game
