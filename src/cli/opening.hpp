#pragma once

#include <string>

#include "io/read/route_reader.hpp"

namespace game {

// The value of --from, in any form that check reads. Throws InputError or Failure.
Claim read_opening(const std::string& text);

// Throws Failure unless it can be played on this board.
Route opening_on(const Board& board, const Claim& opening);

}  // namespace game
