#pragma once

#include <cstdint>

#include "setter/boards/planting.hpp"

namespace game {

// A winnable board like a level of Mortal Coil, in time that grows with its cells. It begins as a
// route of two rolls through solid obstacles, which is then made to take ever more detours.
Planted coil_board(int height, int width, std::uint64_t seed);

}  // namespace game
