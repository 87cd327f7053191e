#pragma once

#include "cli/arguments.hpp"
#include "os/stopwatch.hpp"
#include "solver/count.hpp"

// Runs the solver on one board with the options of the command line, until it is done or the
// stopwatch says to stop. A long search shows a progress line if standard error is a terminal.
namespace game {

Result solve_with_progress(const Board& board, const Request& request, const Stopwatch& stopwatch);
Counted count_with_progress(const Board& board, const Request& request, const Stopwatch& stopwatch,
                            const std::function<void(const Route&)>& on_route = {});

// The message for a search that ended with this result before it had proved its answer.
std::string why_stopped(const Result& result, const Request& request);

}  // namespace game
