#pragma once

#include <functional>

#include "solver/large/stage.hpp"
#include "solver/share.hpp"

namespace game {

// Shows `each` every route from this share of the starts, once, until it says no. The result has
// no route, and its status is `impossible` if none is left.
//
// The searches are those that find the minimum. Each route is taken from the incumbent as soon as
// it is there, so nothing is ever cut by its count, and only prunings that hold for all routes act.
Result walk_routes(const Board& board, const Options& options, Cell fixed_start, Share share,
                   const std::function<bool(const Route&)>& each);

}  // namespace game
