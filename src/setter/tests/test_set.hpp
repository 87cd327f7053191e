#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/board.hpp"

// Sets of tests for the task. Every board is legal by the statement, and a seed gives the same set
// on every platform.
namespace game {

constexpr int tests_in_a_set = 25;

// Every set begins with the same 15 tests for its seed, which catch the usual mistakes. The kind of
// set decides the other 10.
enum class SetKind {
  // The other tests are larger, but the plain search still passes them.
  plain,
  // The other tests are the second and third tiers.
  tiered
};
std::vector<Board> test_set(std::uint64_t seed, SetKind kind);

// A tier's method takes a small part of a second on the tests of that tier and those before it, and
// minutes or more on the later ones.
struct Tier {
  int tests;
  const char* method;
};
constexpr std::array<Tier, 3> tiers{{{15, "plain backtracking, as in solution.cpp"},
                                     {5, "colours, dead ends and splits, as in pruned.cpp"},
                                     {5, "the order search, as in game.exe"}}};

// The last tier's winnable boards come from these seeds of winnable_lattice(30, 30). A few other
// seeds take game.exe too long, and to ask the solver which would change the sets whenever it
// improves.
constexpr std::array<std::uint64_t, 30> seeds_of_hard_lattices{
    {5,    11,   33,   74,   152,  325,  403,  491,  624,  799,  830,  862,  922,  972,  975,
     1038, 1124, 1201, 1362, 1481, 1504, 1621, 1720, 1745, 1783, 1837, 1906, 2003, 2032, 2065}};

}  // namespace game
