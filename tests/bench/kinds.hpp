#pragma once

#include "base/random.hpp"
#include "puzzle/board.hpp"

namespace game::testing {

// Gives a board of at most this size. It may have pillars of any period, in patches, in bands or
// all round open holes. It may have stray obstacles or a symmetry, and may be winnable by
// construction.
Board board_of_any_kind(int largest, Random& random);

// Gives a lattice of pillars a knight's move apart, cut to a rounded shape of 26 to 30 cells each
// way. The presolve finds no plain reason why it should have no route.
Board outlined_lattice(Random& random);

// Gives open ground with so many obstacles. Most are single cells, and a few are walls.
Board nearly_empty_board(int height, int width, int obstacles, Random& random);

}  // namespace game::testing
