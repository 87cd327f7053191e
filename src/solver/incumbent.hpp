#pragma once

#include <utility>

#include "puzzle/route.hpp"

namespace game {

// More rolls than any route has, and still safe to add to.
constexpr int too_many_rolls = 1 << 29;

// The best route so far, and the starts from which no route can beat it. Unlike the Presolve, this
// says nothing of routes that are as long or longer.
class Incumbent {
 public:
  explicit Incumbent(const Board& board) : ruled_out_(board.grid_size(), no) {}

  bool has_route() const { return rolls_to_beat_ != too_many_rolls; }
  const Route& best_route() const { return best_route_; }
  int rolls_to_beat() const { return rolls_to_beat_; }

  void offer(Route route) {
    if (route.rolls() >= rolls_to_beat_) return;
    rolls_to_beat_ = route.rolls();
    best_route_ = std::move(route);
  }
  // For a list of all the routes. With none to beat, the searches go on to the next, and a start is
  // ruled out once all of its routes have been taken.
  Route take_route() {
    rolls_to_beat_ = too_many_rolls;
    return std::exchange(best_route_, {});
  }

  bool is_ruled_out(Cell start) const { return ruled_out_[start] == yes; }
  // In the order found, so that a reader can take up where it left off.
  const Table<int, Cell>& ruled_out_starts() const { return ruled_out_starts_; }

  void rule_out(Cell start) {
    if (is_ruled_out(start)) return;
    ruled_out_[start] = yes;
    ruled_out_starts_.push_back(start);
  }

 private:
  Route best_route_;
  int rolls_to_beat_ = too_many_rolls;
  Table<Cell, Flag> ruled_out_;
  Table<int, Cell> ruled_out_starts_;
};

}  // namespace game
