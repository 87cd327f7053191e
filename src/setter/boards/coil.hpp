#pragma once

#include <cstdint>

#include "setter/boards/planting.hpp"

namespace game {

// Makes a winnable board like a level of the game Mortal Coil, in time proportional to its cells.
// The board begins as solid obstacles with a route of two rolls cut through them. The route is then
// lengthened by one detour after another, and each detour's cells become empty.
Planted coil_board(int height, int width, std::uint64_t seed);

}  // namespace game
