#pragma once

#include "solver/options.hpp"
#include "solver/result.hpp"

namespace game {

// Finds a route with the fewest rolls, or shows that none wins. It keeps no state between calls,
// and the same board and options always give the same result.
Result solve(const Board& board, const Options& options = {});

}  // namespace game
