#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/board.hpp"

// Boards to try programs on. All are legal by the statement, and the task's own method passes them.
// A seed gives the same everywhere.
namespace game {

// From edge cases to 30x30.
constexpr int tests_in_a_set = 25;
std::vector<Board> test_set(std::uint64_t seed);

// The boards of a stress test, which grow with their number.
constexpr int stress_boards = 300;
Board stress_board(int number, std::uint64_t seed);

}  // namespace game
