#pragma once

#include "puzzle/board.hpp"

// These fit a drawing to the terminal, if standard output is one.
namespace game {

bool may_use_colour();
void say_if_too_wide(const Board& board);

}  // namespace game
