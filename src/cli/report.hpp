#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "io/read/board_reader.hpp"
#include "solver/count.hpp"

namespace game {

// The answer for one board, with the route, the count and the explanation if the request asks for
// them. `case_number` counts the boards of all the run's files.
std::string report(const PosedBoard& posed, const Counted& found, const Request& request,
                   long long case_number);

// The line that --stats prints.
std::string stats_text(const Work& work, double seconds);

}  // namespace game
