#pragma once

#include <cstdint>

#include "setter/planting.hpp"

namespace game {

using WinnableFamily = Planted (*)(int height, int width, std::uint64_t seed);

// A board of the family that is proved to have exactly one route, with over half its cells
// empty. Throws Failure for a size that has none.
Board unique_board(WinnableFamily family, int height, int width, std::uint64_t seed);

}  // namespace game
