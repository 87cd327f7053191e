#pragma once

#include "puzzle/board.hpp"

// For a drawing that goes to standard output.
namespace game {

bool may_use_colour();
void say_if_too_wide(const Board& board);

}  // namespace game
