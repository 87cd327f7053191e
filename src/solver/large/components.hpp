#pragma once

#include <vector>

#include "solver/large/patch.hpp"

namespace game {

// Cells that still have an open edge, and that lie close together or round one group of obstacles.
// No open edge leads to another component, so each one's stops can be minimised apart.
struct Component {
  std::vector<Position> cells;
  // It has the cells, and the whole of the faces beside them.
  Box box;
};

std::vector<Component> open_components(const Board& board, const Domains& domains, Pacer& pacer);

}  // namespace game
