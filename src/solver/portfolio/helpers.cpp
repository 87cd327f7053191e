#include "solver/portfolio/helpers.hpp"

#include <chrono>
#include <new>
#include <system_error>
#include <thread>

namespace game {

bool Helpers::trade() {
  // The helpers read the presolve without a lock, so it must be complete. They also wait a little,
  // as an easy board is over before a thread could start.
  if (!have_started_ && first_.presolve().is_complete() &&
      first_.work().total() >= 3 * options_.schedule.head_start && options_.wants_threads_now())
    start();
  return !have_started_ || trade(0, first_);
}

void Helpers::start() {
  have_started_ = true;
  exchange_.trade(0, first_);
  try {
    for (int number = 1; number < options_.threads; ++number)
      results_.push_back(std::async(std::launch::async, [this, number] { return help(number); }));
  } catch (const std::system_error&) {
    // The system allows no more threads. The others take up the work, as none was promised to them.
  }
}

bool Helpers::trade(int number, Worker& worker) {
  exchange_.trade(number, worker);
  if (worker.is_idle()) std::this_thread::sleep_for(std::chrono::microseconds(100));
  return !is_over_;
}

Result Helpers::help(int number) {
  std::unique_ptr<Worker> worker;
  try {
    worker = first_.make_helper();
    if (trade(number, *worker)) worker->run([&] { return trade(number, *worker); });
    exchange_.trade(number, *worker);
  } catch (const std::bad_alloc&) {
    if (worker) worker->give_up_for_lack_of_memory();
  } catch (...) {
    is_over_ = true;
    throw;
  }
  if (!worker) return {};
  is_over_ = true;
  return worker->result();
}

Result Helpers::finish() {
  is_over_ = true;
  for (const std::future<Result>& helper : results_) helper.wait();
  if (have_started_) exchange_.trade(0, first_);
  Result result = first_.result();
  Work work = result.work;
  for (std::future<Result>& helper : results_) {
    Result other = helper.get();
    work += other.work;
    if (result.status == Status::stopped && other.out_of_memory) result.out_of_memory = true;
    if (other.status != Status::stopped) result = std::move(other);
  }
  result.work = work;
  return result;
}

}  // namespace game
