#pragma once

#include "solver/options.hpp"
#include "solver/result.hpp"

namespace game {

// Like solve(), with the same number of rolls, though the route and the work may vary between runs.
//
// Each thread makes a whole search of its own, beginning with its own share of the starts. Between
// slices they pass on routes, ruled-out starts and lessons. The first to finish ends them all.
// Options::keep_going is called on the caller's thread only.
Result parallel_solve(const Board& board, const Options& options, int threads);

}  // namespace game
