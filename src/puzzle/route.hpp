#pragma once

#include <vector>

#include "puzzle/board.hpp"

namespace game {

// Where the ball is put, and the direction of each roll.
struct Route {
  Position start{0, 0};
  std::vector<Direction> moves;

  bool has_start() const { return start.row != 0 || start.column != 0; }
  int rolls() const { return size_of(moves); }
};

}  // namespace game
