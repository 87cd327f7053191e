#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "puzzle/board.hpp"

// How many rolls a student's depth-first search tries. The solver takes no part, so that the tests
// which a seed gives stay the same as the solver improves.
namespace game {

// The first is that of samples/solution.cpp, and the last that of samples/pruned.cpp.
enum class Method { plain, dead_ends_and_splits, colours_too };

// Whether it finishes within so many.
bool is_quick(const Board& board, Method method, std::int64_t most_rolls);

// An estimate of the rolls that it must try, even if it knows from the start that `rolls_to_beat`
// will do. It counts no further than `enough`.
//
// This is Knuth's estimator with a population (stochastic enumeration): it follows a random sample
// of the positions at each depth, and each stands for those that were dropped. It is right on
// average, so it is a hundred times too high once in a hundred times at most.
std::int64_t estimate_rolls_tried(const Board& board, Method method, int rolls_to_beat,
                                  std::int64_t enough, Random& random);

}  // namespace game
