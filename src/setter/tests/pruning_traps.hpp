#pragma once

#include "base/random.hpp"
#include "puzzle/board.hpp"

// A wrong pruning throws winning routes away. It gives a wrong answer only on a board where it
// throws away every shortest route, and few random boards are like that. A trap is a board that is
// built to be like that for several wrong prunings at once.
namespace game {

// One trap of each kind together catch the natural ways to get the prunings of samples/pruned.cpp
// wrong.
constexpr int kinds_of_trap = 7;

// Makes a trap of about 7x7 that is not square. The kind is counted from 0.
Board pruning_trap(int kind, Random& random);

}  // namespace game
