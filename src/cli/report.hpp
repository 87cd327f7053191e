#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "io/read/board_reader.hpp"
#include "solver/count/count.hpp"

namespace game {

// The lines that the request asks for about one board, which is board `number` of the run, but for
// the drawing.
std::string report(const PosedBoard& posed, const Counted& found, const Request& request,
                   long long number);

}  // namespace game
