#pragma once

#include <optional>
#include <string>

#include "puzzle/board.hpp"

namespace game {

// The clauses that limit the rolls grow with the square of the cells.
constexpr int most_cells_in_cnf = 3600;

// DIMACS that is satisfiable just when a route wins, in at most so many rolls if they are given.
// It is a second opinion, so it takes nothing from the solver. Throws Failure for a board with more
// cells, obstacles included, than the limit.
std::string cnf_text(const Board& board, std::optional<int> most_rolls);

}  // namespace game
