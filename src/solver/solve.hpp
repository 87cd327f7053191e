#pragma once

#include "puzzle/result.hpp"
#include "solver/options.hpp"

namespace game {

// Finds a route with the fewest rolls, or shows that none wins. It keeps no state between calls,
// and on one thread the same board and options always give the same result. Throws
// std::invalid_argument for an opening that is not legal, or for a Staging whose sectors have no
// size.
Result solve(const Board& board, const Options& options = {});

}  // namespace game
