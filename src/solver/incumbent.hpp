#pragma once

#include "solver/collector.hpp"

namespace game {

// Keeps the shortest route so far, which the field calls the incumbent.
class Incumbent final : public Collector {
 public:
  explicit Incumbent(const Board& board, bool settles_for_any_route = false)
      : Collector(board), settles_for_any_route_(settles_for_any_route) {}

  bool has_route() const { return best_.has_start(); }
  int rolls_to_beat() const override { return has_route() ? best_.rolls() : too_many_rolls; }
  Route best_route() const override { return best_; }
  bool has_enough() const override { return settles_for_any_route_ && has_route(); }

 private:
  void take(const Route& route, Part /*finder*/) override {
    if (route.rolls() < rolls_to_beat()) best_ = route;
  }

  bool settles_for_any_route_;
  Route best_;
};

}  // namespace game
