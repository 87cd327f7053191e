#pragma once

#include <vector>

#include "solver/order/facts.hpp"

namespace game {

// "Later" has no cycle. The face rules leave only those that wind between the start and the end,
// which are rare, so this is checked once every edge has its order.
//
// Returns a clause that forbids a short cycle of the assignment, or nothing if it has none.
std::vector<Literal> clause_against_a_cycle(const Board& board, const Assignment& assignment);

}  // namespace game
