#pragma once

#include "base/random.hpp"
#include "puzzle/board.hpp"

namespace game::testing {

// Gives the board with a small change round one obstacle. The new board's colours allow a route,
// its empty cells are connected and it has at most one dead end, so the presolve does not settle
// it.
Board mutant_of(const Board& board, Random& random);

}  // namespace game::testing
