#pragma once

#include "base/random.hpp"
#include "puzzle/route.hpp"

namespace game {

struct Planted {
  Board board;
  // It wins, but need not be the shortest.
  Route route;
};

// Makes a winnable board by rolling a ball over the empty cells of `ground`, which must have one.
// The higher the chance, the sooner a new obstacle cuts each roll short. The cells that the ball
// misses become obstacles too.
Planted plant(const Board& ground, int stop_percent, Random& random);

}  // namespace game
