#pragma once

#include <vector>

#include "puzzle/route.hpp"

namespace game::testing {

// The fewest rolls, or -1, by trying every route. It shares only the board with the solver.
int brute_force(const Board& board);
// The same for a ball that starts here.
int brute_force_from(const Board& board, Cell start);
// Every winning route, by its start and then by its moves.
std::vector<Route> every_route(const Board& board);

}  // namespace game::testing
