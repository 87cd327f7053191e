#pragma once

#include "sat/table_constraint.hpp"
#include "solver/options.hpp"
#include "solver/order/variables.hpp"

namespace game {

// Every way in which a route can pass an empty cell. Its place is the cell's own variable.
TableConstraint cell_table(const Board& board, const Prunings& prunings);
constexpr int cell_slots = 5;

// Every way in which a route can fill a 2x2 block of empty cells, joined with the table of each
// cell. So it also covers the edges that leave the block. Its place is the top edge.
TableConstraint block_table(const Board& board, const Prunings& prunings,
                            const TableConstraint& cells);
constexpr int block_slots = 16;
// Otherwise a block has too many rows to list with its steps, and its cells need their own tables.
inline bool blocks_know_steps(const Prunings& prunings) {
  return prunings.saddles && prunings.stepped_sides;
}

}  // namespace game
