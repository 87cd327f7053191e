#include "solver/portfolio/helpers.hpp"

#include <system_error>

#include "solver/portfolio/runner.hpp"

namespace game {

void Helpers::start_if_due(const Work& work) {
  // An easy board is over before a thread could start.
  constexpr int head_starts_before_threads = 3;
  const Options& options = shared_.options;
  if (have_started_ || work.total() < head_starts_before_threads * options.schedule.head_start ||
      !options.wants_threads_now())
    return;
  have_started_ = true;
  try {
    for (int number = 1; number < options.threads; ++number)
      results_.push_back(std::async(std::launch::async, [this] { return help(); }));
  } catch (const std::system_error&) {
    // The system allows no more threads. The others take up the work, as none was promised to them.
  }
}

Result Helpers::help() {
  Result result;
  try {
    Runner runner(shared_, [this] { return !is_over_; });
    runner.run();
    result.work = runner.worker().progress().work;
    result.out_of_memory = runner.is_out_of_memory();
  } catch (...) {
    is_over_ = true;
    throw;
  }
  is_over_ = true;
  return result;
}

Result Helpers::finish() {
  is_over_ = true;
  Result all;
  for (std::future<Result>& helper : results_) {
    const Result one = helper.get();
    all.work += one.work;
    all.out_of_memory = all.out_of_memory || one.out_of_memory;
  }
  return all;
}

}  // namespace game
