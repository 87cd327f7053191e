#pragma once

#include "puzzle/result.hpp"
#include "solver/options.hpp"

namespace game {

// Given an opening in the options after which no route wins, this finds the first moment at which
// the game was lost. The answer is unknown if Options::keep_going stops the search.
Loss find_loss(const Board& board, const Options& options);

}  // namespace game
