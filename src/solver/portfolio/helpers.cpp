#include "solver/portfolio/helpers.hpp"

#include <system_error>

#include "solver/portfolio/memory.hpp"

namespace game {

bool Helpers::trade() {
  exchange_.trade(0, first_);
  constexpr int slices_before_helpers = 100;
  // They read the presolve without a lock. And an easy board is over before a thread could start.
  if (!started_ && first_.presolve().is_complete() &&
      first_.work().total() >= slices_before_helpers * options_.first_slice)
    start();
  return !done_;
}

void Helpers::start() {
  started_ = true;
  try {
    for (int number = 1; number < options_.threads; ++number) {
      results_.push_back(std::async(std::launch::async, [this, number] { return help(number); }));
    }
  } catch (const std::system_error&) {
    // The system allows no more threads. Any one worker is complete, so the rest will do.
  }
}

Result Helpers::help(int number) {
  try {
    Worker worker(first_, number);
    const auto trade = [&] {
      exchange_.trade(number, worker);
      return !done_;
    };
    const bool had_memory = with_memory_for(worker, [&] {
      if (trade()) worker.run(trade);
    });
    trade();
    done_ = true;
    Result result = worker.result();
    result.out_of_memory = !had_memory;
    return result;
  } catch (...) {
    done_ = true;
    throw;
  }
}

Result Helpers::finish() {
  done_ = true;
  for (const std::future<Result>& helper : results_) helper.wait();
  exchange_.trade(0, first_);
  Result result = first_.result();
  Work work = result.work;
  for (std::future<Result>& helper : results_) {
    Result other = helper.get();
    work += other.work;
    result.searched = std::max(result.searched, other.searched);
    result.out_of_memory = result.out_of_memory || other.out_of_memory;
    if (other.status != Status::stopped) result = std::move(other);
  }
  result.work = work;
  result.out_of_memory = result.out_of_memory && result.status == Status::stopped;
  return result;
}

}  // namespace game
