#pragma once

#include "solver/options.hpp"
#include "solver/order/facts.hpp"
#include "solver/order/learning/learner.hpp"

namespace game {

// How many variables require_one_start_and_one_end() needs, after those of the Facts.
int end_rule_variables(const Board& board);

// One cell starts the route and one ends it, on the colours that the board allows.
//
// The board is halved again and again, with a variable for "the start is in this part". That takes
// a few clauses per cell, and lets the search guess and learn about whole parts.
void require_one_start_and_one_end(const Board& board, const Prunings& prunings, Learner& learner);

}  // namespace game
