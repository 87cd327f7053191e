#pragma once

#include <cstdint>

#include "puzzle/board.hpp"

namespace game {

// The boards of a stress test grow with their number. The plain search is quick on all of them.
constexpr int stress_boards = 300;
Board stress_board(int number, std::uint64_t seed);

}  // namespace game
