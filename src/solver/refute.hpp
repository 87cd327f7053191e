#pragma once

#include "solver/result.hpp"

namespace game {

// Looks, in linear time, for a plain reason why no route wins. Cause::none if it finds none.
Refutation refute(const Board& board);

}  // namespace game
