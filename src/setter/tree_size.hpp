#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "solver/options.hpp"

namespace game {

// An estimate of the rolls that a depth-first search with these prunings must try, even if it knows
// from the start that `rolls_to_beat` will do. It counts no further than `enough`.
//
// This is Knuth's estimator with a population (stochastic enumeration): it follows a random sample
// of the positions at each depth, and each stands for those that were dropped. It is right on
// average, so it is a hundred times too high once in a hundred times at most.
std::int64_t estimate_rolls_tried(const Board& board, const Prunings& prunings, int rolls_to_beat,
                                  std::int64_t enough, Random& random);

}  // namespace game
