#pragma once

#include "sat/table_constraint.hpp"
#include "solver/options.hpp"
#include "solver/order/variables.hpp"

namespace game {

// Every way in which a route can pass an empty cell. Its place is the cell's own variable.
TableConstraint cell_table(const Board& board, const Prunings& prunings);
constexpr int cell_slots = 5;

// Every way in which a route can fill a 2x2 block of empty cells. Its place is the top edge.
TableConstraint block_table(const Board& board, const Prunings& prunings);
constexpr int block_slots = 8;

}  // namespace game
