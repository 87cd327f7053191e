#pragma once

#include "base/random.hpp"
#include "puzzle/board.hpp"

// Random boards from which tests are picked. They have few enough choices that the plain search can
// often finish them. Each has the given size, and at least one empty cell.
namespace game {

Board with_random_obstacles(int height, int width, Random& random);
Board with_a_route(int height, int width, Random& random);
Board with_a_winding_corridor(int height, int width, Random& random);

}  // namespace game
