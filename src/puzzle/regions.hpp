#pragma once

#include <vector>

#include "puzzle/board.hpp"

namespace game {

// Lists the regions, which are the connected groups of empty cells. Each region's list begins with
// its first cell in reading order.
Table<int, std::vector<Cell>> regions_of(const Board& board);

}  // namespace game
