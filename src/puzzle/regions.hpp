#pragma once

#include <vector>

#include "puzzle/board.hpp"

namespace game {

// The connected groups of empty cells. Each begins with its first cell in reading order.
std::vector<std::vector<Cell>> regions_of(const Board& board);

}  // namespace game
