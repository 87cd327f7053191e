#pragma once

#include <vector>

#include "puzzle/board.hpp"

namespace game {

// A route is the cell where the ball is put, and the direction of each roll. The start (0,0) means
// that the ball has not been put down.
struct Route {
  Position start{0, 0};
  std::vector<Direction> moves;

  bool has_start() const { return start.row != 0 || start.column != 0; }
  int rolls() const { return size_of(moves); }
};

}  // namespace game
