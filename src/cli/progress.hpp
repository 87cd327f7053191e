#pragma once

#include "cli/arguments.hpp"
#include "os/stopwatch.hpp"
#include "puzzle/result.hpp"

namespace game {

// Solves a board as the request says, until the stopwatch says to stop. After a second it shows a
// progress line, if standard error is a terminal.
Result solve_with_progress(const Board& board, const Request& request, const Stopwatch& stopwatch);

// The work counts and the time, as --stats prints them.
std::string stats_text(const Work& work, double seconds);

}  // namespace game
