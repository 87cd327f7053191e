#pragma once

#include <vector>

#include "solver/options.hpp"
#include "solver/order/variables.hpp"

namespace game {

using Clauses = std::vector<std::vector<Literal>>;

// What must hold at an empty cell and its four edges.
Clauses cell_clauses(const Variables& variables, Cell cell, const Prunings& prunings);

// What must hold round the 2x2 block of empty cells that has `corner` at its top left.
Clauses block_clauses(const Board& board, Cell corner, const Prunings& prunings);

}  // namespace game
