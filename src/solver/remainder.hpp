#pragma once

#include "puzzle/result.hpp"

namespace game {

// An opening is a start and the first few rolls. What it leaves to be searched is a board of its
// own, on which the trail is an obstacle and the ball's cell is the only start. With no opening,
// the remainder is the whole board, from any start.
class Remainder {
 public:
  // Throws std::invalid_argument unless the opening is legal.
  Remainder(const Board& whole, const Route& opening);

  const Board& board() const { return opening_.has_start() ? rest_ : whole_; }
  // Gives the ball's cell, or no_cell if there is no opening.
  Cell start() const { return start_; }

  // These turn a route or a result of the remainder into one of the whole board.
  Route with_opening(Route route) const;
  Result with_opening(Result result) const;

 private:
  const Board& whole_;
  const Route& opening_;
  Board rest_{0, 0};
  Cell start_ = no_cell;
};

}  // namespace game
