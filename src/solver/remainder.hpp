#pragma once

#include "puzzle/result.hpp"

namespace game {

// What an opening leaves to be searched: a board of its own, on which the trail is an obstacle and
// the ball's cell the start. With no opening, that is the whole board from any start.
class Remainder {
 public:
  // Throws std::invalid_argument unless the opening is legal.
  Remainder(const Board& whole, const Route& opening);

  const Board& board() const { return opening_.has_start() ? rest_ : whole_; }
  // The ball's cell, or no_cell.
  Cell start() const { return start_; }

  Route with_opening(Route route) const;
  Result with_opening(Result result) const;

 private:
  const Board& whole_;
  const Route& opening_;
  Board rest_{0, 0};
  Cell start_ = no_cell;
};

}  // namespace game
