#pragma once

#include "cli/arguments.hpp"
#include "os/stopwatch.hpp"
#include "solver/count/count.hpp"

namespace game {

// These search a board as the request says, until the stopwatch says to stop. After a second they
// show a progress line, if standard error is a terminal.
Result solve_with_progress(const Board& board, const Request& request, const Stopwatch& stopwatch);
Counted count_with_progress(const Board& board, const Request& request, const Stopwatch& stopwatch,
                            const std::function<void(const Route&)>& on_route = {});

// Why a search that ended with this result fell short.
Stopped stop_of(const Result& result, const Request& request);

// The work counts and the time, as --stats prints them.
std::string stats_text(const Work& work, double seconds);

}  // namespace game
