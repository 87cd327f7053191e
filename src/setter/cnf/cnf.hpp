#pragma once

#include <optional>
#include <string>

#include "puzzle/board.hpp"

namespace game {

// There is a limit because the clauses that count the rolls grow with the square of the cells.
constexpr int most_cells_in_cnf = 3600;

// A lemma is a fact that follows from the puzzle's rules. The lemmas change no answer if they are
// true, and make a SAT solver far quicker. But game.exe's own solver relies on the same ones, so
// only a formula without them is a second opinion on its reasoning as well as on its code.
enum class Lemmas { included, left_out };

// Returns a formula for a SAT solver, in the DIMACS format. It is satisfiable exactly when a route
// wins, in at most `most_rolls` rolls if that is given. Throws Failure if the board has more cells
// than the limit, obstacles included.
std::string cnf_text(const Board& board, std::optional<int> most_rolls, Lemmas lemmas);

}  // namespace game
