#pragma once

#include <utility>

#include "puzzle/route.hpp"

namespace game {

// This is more rolls than any route has, and is still safe to add to.
constexpr int too_many_rolls = 1 << 29;

// What the searches of one thread share: the best route so far, which the field calls the
// incumbent, and the starts that need no more searching.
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
  // A count takes each route away as soon as it is found. The searches then have nothing to beat,
  // so they cut nothing by its length and go on to the next route.
  Route take_route() {
    rolls_to_beat_ = too_many_rolls;
    return std::exchange(best_route_, {});
  }

  bool is_ruled_out(Cell start) const { return ruled_out_[start] == yes; }
  // The list only grows, so another thread can copy the entries that are new to it.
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
