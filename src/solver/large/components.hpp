#pragma once

#include <vector>

#include "solver/large/patch.hpp"

namespace game {

// A component is a group of cells that still have an open edge, and that lie close together or
// round one group of obstacles. No open edge leads from one component to another, so the stops of
// each can be minimised on their own.
struct Component {
  std::vector<Position> cells;
  // This box holds the cells, and the whole of each face beside them.
  Box box;
};

std::vector<Component> open_components(const Board& board, const Domains& domains, Pacer& pacer);

}  // namespace game
