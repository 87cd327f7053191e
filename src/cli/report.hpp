#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "io/read/board_reader.hpp"
#include "puzzle/result.hpp"

namespace game {

// All the lines that the request asks for about one board, which is board `number` of the run.
std::string report(const PosedBoard& posed, const Result& result, const Request& request,
                   long long number, bool in_colour);

}  // namespace game
