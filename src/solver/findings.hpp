#pragma once

#include <utility>

#include "puzzle/route.hpp"

namespace game {

// More rolls than any route has, and still safe to add to.
constexpr int too_many_rolls = 1 << 29;

// What the searches tell each other: the best route, the starts that cannot beat it, and the cells
// where no route starts or ends.
class Findings {
 public:
  explicit Findings(const Board& board)
      : ruled_out_(board.grid_size(), no), may_be_tip_(board.grid_size(), yes) {}

  bool has_route() const { return rolls_to_beat_ != too_many_rolls; }
  const Route& best_route() const { return best_route_; }
  int rolls_to_beat() const { return rolls_to_beat_; }

  void offer(Route route) {
    if (route.rolls() >= rolls_to_beat_) return;
    rolls_to_beat_ = route.rolls();
    best_route_ = std::move(route);
  }

  bool is_ruled_out(Cell start) const { return ruled_out_[start] == yes; }
  // In the order found, so that a reader can take up where it left off.
  const Table<int, Cell>& ruled_out_starts() const { return ruled_out_starts_; }

  void rule_out(Cell start) {
    if (is_ruled_out(start)) return;
    ruled_out_[start] = yes;
    ruled_out_starts_.push_back(start);
  }

  bool may_be_tip(Cell cell) const { return may_be_tip_[cell] == yes; }
  void rule_out_tip(Cell cell) {
    may_be_tip_[cell] = no;
    rule_out(cell);
  }

 private:
  Route best_route_;
  int rolls_to_beat_ = too_many_rolls;
  Table<Cell, Flag> ruled_out_;
  Table<int, Cell> ruled_out_starts_;
  Table<Cell, Flag> may_be_tip_;
};

}  // namespace game
