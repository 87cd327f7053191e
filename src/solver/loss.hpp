#pragma once

#include "puzzle/result.hpp"
#include "solver/options.hpp"

namespace game {

// For an opening after which no route wins: the first moment of it that left no win. Unknown if
// Options::keep_going says no.
Loss find_loss(const Board& board, const Options& options);

}  // namespace game
