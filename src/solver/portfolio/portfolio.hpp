#pragma once

#include "solver/collector.hpp"
#include "solver/portfolio/engine_parts.hpp"
#include "solver/presolve/presolve.hpp"
#include "solver/remainder.hpp"

namespace game {

// Runs all the parts of the solver that the options allow, on as many threads as they allow. The
// presolve and the collector are those of the remainder, and the result is that of the whole board.
Result run_portfolio(const Remainder& rest, const Options& options, Presolve& presolve,
                     Collector& collector, Goal goal);

}  // namespace game
