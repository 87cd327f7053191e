#pragma once

#include <vector>

#include "puzzle/board.hpp"

namespace game {

// Where the ball is put, and the direction of each roll.
struct Route {
  Position start{0, 0};
  std::vector<Direction> moves;

  int rolls() const { return size_of(moves); }
};

}  // namespace game
