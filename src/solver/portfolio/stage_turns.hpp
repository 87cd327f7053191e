#pragma once

#include <functional>

#include "solver/large/stage.hpp"
#include "solver/portfolio/worker.hpp"

namespace game {

// Runs a job of the stage, if the board is large, and then gives the worker what the stage has
// proved. The stage cannot return in the middle of its job, so the worker's searches have their
// turns inside its pauses (see base/pacer.hpp). False if `keep_going`, which is asked after every
// turn, has said no.
bool run_stage_in_turns(LargeBoardStage& stage, const std::function<void(Pacer&)>& job,
                        Worker& worker, const Options& options,
                        const std::function<bool()>& keep_going);

}  // namespace game
