#pragma once

#include <functional>

#include "base/pacer.hpp"

namespace game {

// Runs jobs 0 to count - 1 on so many threads, the caller's among them, and only that one uses
// `pacer`. A job that returns false keeps the rest from starting. An exception ends them all.
void run_jobs(int count, int threads, Pacer& pacer, const std::function<bool(int, Pacer&)>& job);

}  // namespace game
