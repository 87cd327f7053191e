#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/board.hpp"

namespace game {

// Tests that rank programs. A method takes a small part of a second on those up to its own tier,
// and minutes or more on the rest.
struct Tier {
  int tests;
  const char* method;
};
constexpr std::array<Tier, 3> tiers{{{15, "plain backtracking, as in solution.cpp"},
                                     {5, "colours, dead ends and splits, as in pruned.cpp"},
                                     {5, "clause learning, as in game.exe"}}};

// The last tier's winnable boards come from these seeds of winnable_lattice(30, 30), as about one
// in fifty takes game.exe too long. Asking the solver would change the sets whenever it improves.
constexpr std::array<std::uint64_t, 30> seeds_of_hard_lattices{
    {5,    11,   33,   74,   152,  325,  403,  491,  624,  799,  830,  862,  922,  972,  975,
     1038, 1124, 1201, 1362, 1481, 1504, 1621, 1720, 1745, 1783, 1837, 1906, 2003, 2032, 2065}};

// Tier by tier. A seed gives the same everywhere.
std::vector<Board> tiered_test_set(std::uint64_t seed);

}  // namespace game
