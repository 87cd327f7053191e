#pragma once

#include "puzzle/board.hpp"

namespace game::testing {

// Gives a row of so many rooms, joined by corridors. The ball can cross each room in two ways,
// whatever it does in the others. The corridor from the last room leads into row 8 of `core`, or is
// a dead end if there is no core.
Board row_of_choices(int rooms, const Board& core = Board(0, 0));

}  // namespace game::testing
