#pragma once

#include "solver/options.hpp"
#include "solver/result.hpp"

namespace game {

// Like parallel_solve(), but the caller's thread only watches. It asks Options::keep_going every
// few milliseconds, and on a no it returns the latest result at once and leaves the search to wind
// down. Where the system refuses a thread, it searches on the caller's.
Result background_solve(const Board& board, const Options& options, int threads);

}  // namespace game
