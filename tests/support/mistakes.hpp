#pragma once

#include <map>
#include <string>

#include "puzzle/board.hpp"

namespace game::testing {

// Runs a student's search once for each natural way to get it or its prunings wrong. The result
// gives what each of those programs prints, under a description of its mistake.
std::map<std::string, int> mistaken_answers(const Board& board);

// The same search with no mistake.
int students_answer(const Board& board);

}  // namespace game::testing
