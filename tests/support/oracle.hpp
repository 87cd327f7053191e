#pragma once

#include <vector>

#include "puzzle/route.hpp"

namespace game::testing {

// Finds the fewest rolls, or -1, by trying every route. The tests call this the oracle. It shares
// only the board with the solver.
int brute_force(const Board& board);
// Does the same for a ball that starts here.
int brute_force_from(const Board& board, Cell start);
// Lists every winning route, in the order of their starts and then of their moves.
std::vector<Route> every_route(const Board& board);

}  // namespace game::testing
