#pragma once

#include <functional>

#include "solver/large/stage.hpp"
#include "solver/portfolio/worker.hpp"

namespace game {

// Runs a job of the stage, if the board is large, and gives the worker what the stage has proved.
// The stage cannot be put down, so the worker's searches have their turns in its pauses, by counted
// work. False if `keep_going` said no, which is asked after every turn.
bool run_stage_in_turns(LargeBoardStage& stage, const std::function<void(Pacer&)>& job,
                        Worker& worker, const Options& options,
                        const std::function<bool()>& keep_going);

}  // namespace game
