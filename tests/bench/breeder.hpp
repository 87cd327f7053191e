#pragma once

#include "base/random.hpp"
#include "puzzle/board.hpp"

namespace game::testing {

// The board with a small change round one obstacle. Its colours allow a route, its empty cells are
// connected and it has one dead end at most, so that the presolve does not settle it.
Board mutant_of(const Board& board, Random& random);

}  // namespace game::testing
