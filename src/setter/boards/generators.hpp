#pragma once

#include <cstdint>

#include "setter/boards/planting.hpp"

namespace game {

// Each generator gives the same board for a seed on every platform, with at least one empty cell.

// An obstacle in a hundred cells at most.
Board open_board(int height, int width, std::uint64_t seed);

// Random obstacles, but with one region, no dead ends and balanced colours, so that only a search
// can tell whether it is winnable.
Board scattered_board(int height, int width, std::uint64_t seed);

// Made by rolling a ball, so winnable.
Planted planted_board(int height, int width, std::uint64_t seed);

// Pillars a knight's move apart, trimmed at the rim as a scattered board is. Few are winnable.
Board lattice_board(int height, int width, std::uint64_t seed);

// A box, disc or diamond of such pillars in open ground, with balanced colours. Few are winnable.
Board island_board(int height, int width, std::uint64_t seed);

// A lattice cut down to what a ball covered in it.
Planted winnable_lattice(int height, int width, std::uint64_t seed);

}  // namespace game
