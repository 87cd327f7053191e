#pragma once

#include <cstdint>

#include "puzzle/board.hpp"

// Boards that are proved to have exactly one route. Both functions throw Failure for a size at
// which no such board exists.
namespace game {

Board unique_planted_board(int height, int width, std::uint64_t seed);
Board unique_coil_board(int height, int width, std::uint64_t seed);

}  // namespace game
