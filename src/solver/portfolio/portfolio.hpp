#pragma once

#include "solver/portfolio/worker.hpp"

namespace game {

// Runs the whole solver on a board: the stage if the board is large, then the worker and its
// helpers. Options::opening is not read; a `fixed_start` other than no_cell stands for it.
//
// With a `taker` it goes through all the routes. The result then has no route, and its status is
// `impossible` if none is left to find.
Result run_portfolio(const Board& board, const Options& options, Cell fixed_start,
                     const Worker::RouteTaker& taker = {});

}  // namespace game
