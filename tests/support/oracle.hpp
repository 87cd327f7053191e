#pragma once

#include "puzzle/board.hpp"

namespace game::testing {

// The fewest rolls, or -1, by trying every route. It shares only the board with the solver.
int brute_force(const Board& board);
// The same for a ball that starts here.
int brute_force_from(Board board, Cell start);

}  // namespace game::testing
