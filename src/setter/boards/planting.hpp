#pragma once

#include "base/random.hpp"
#include "puzzle/route.hpp"

namespace game {

// A board that was built round a known route, which is called a planted solution.
struct Planted {
  Board board;
  // The route wins, but a shorter one may exist.
  Route route;
};

// The board whose empty cells are those of the path, and the route along it. `grid` gives the size.
Planted planted_along(const Board& grid, const std::vector<Cell>& path);

// Makes a winnable board by rolling a ball over the empty cells of `ground`, which must have at
// least one. At each cell, `stop_percent` is the chance that a new obstacle ends the roll. The
// cells that the ball never covers become obstacles too.
Planted plant(const Board& ground, int stop_percent, Random& random);

}  // namespace game
