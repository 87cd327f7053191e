#pragma once

#include <functional>

#include "base/pacer.hpp"
#include "solver/options.hpp"

namespace game {

// A job gets its number, the number of the thread that runs it, and that thread's pacer. If it
// returns false, the jobs that have not begun are skipped.
using Job = std::function<bool(int number, int thread, Pacer&)>;

// Runs jobs 0 to count - 1 on the threads that the options allow. The caller's thread is number 0,
// and only it uses `pacer`. An exception on any thread ends them all, and is passed on.
void run_jobs(int count, const Options& options, Pacer& pacer, const Job& job);

}  // namespace game
