#pragma once

#include <vector>

#include "solver/large/patch.hpp"

namespace game {

// Looks for a short cycle in time among the edges that have a direction. For each edge of the cycle
// it gives the literal that would turn that edge round, so every route meets at least one of them.
// The list is empty if there is no cycle.
std::vector<Literal> ways_out_of_a_cycle(const Board& board, const Domains& domains, Pacer& pacer);

}  // namespace game
