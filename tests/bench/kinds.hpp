#pragma once

#include "base/random.hpp"
#include "puzzle/board.hpp"

namespace game::testing {

// A board of at most this size, from many kinds: pillars of any period, in patches, bands or all
// round open holes; with stray obstacles or symmetry; winnable by construction or not.
Board board_of_any_kind(int largest, Random& random);

// Open ground with so many obstacles: single cells, and now and then a wall.
Board nearly_empty_board(int height, int width, int obstacles, Random& random);

}  // namespace game::testing
