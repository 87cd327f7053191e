#pragma once

#include "cli/arguments.hpp"
#include "os/stopwatch.hpp"
#include "solver/count.hpp"

namespace game {

// Solves one board, or counts its routes, as the command line asks. The search goes on until it is
// done or the stopwatch says to stop, and shows its progress if standard error is a terminal.
Counted search_with_progress(const Board& board, const Request& request, const Stopwatch& stopwatch,
                             const std::function<void(const Route&)>& on_route = {});

// The message for a search that ended with this result before it had proved its answer.
std::string why_stopped(const Result& result, const Request& request);

}  // namespace game
