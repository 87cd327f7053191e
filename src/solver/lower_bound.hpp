#pragma once

#include "puzzle/board.hpp"

namespace game {

// No route over two or more cells has fewer rolls than this. It is exact for empty rectangles.
int square_bound(const Board& board);

}  // namespace game
