#pragma once

#include <cstdint>

#include "setter/boards/planting.hpp"

// The families of `game.exe generate`. Each gives the same board for a seed on every platform, and
// that board has at least one empty cell.
namespace game {

// Open ground, with about one obstacle in a hundred cells or fewer.
Board open_board(int height, int width, std::uint64_t seed);

// Random obstacles that leave one region, no dead end and balanced colours. So only a search can
// tell whether the board is winnable.
Board scattered_board(int height, int width, std::uint64_t seed);

// A board that is made by rolling a ball, and is therefore winnable.
Planted planted_board(int height, int width, std::uint64_t seed);

// A lattice: single obstacles, called pillars, a knight's move apart. Dead ends are filled and the
// colours are balanced, but few of these boards are winnable.
Board lattice_board(int height, int width, std::uint64_t seed);

// A box, disc or diamond of lattice in open ground, with balanced colours. Few are winnable.
Board island_board(int height, int width, std::uint64_t seed);

// A lattice through which a ball was rolled. The cells that the ball missed become obstacles.
Planted winnable_lattice(int height, int width, std::uint64_t seed);

}  // namespace game
