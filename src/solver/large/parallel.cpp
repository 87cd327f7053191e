#include "solver/large/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <system_error>
#include <vector>

namespace game {

void run_jobs(int count, const Options& options, Pacer& pacer, const Job& job) {
  std::atomic<int> next{0};
  std::atomic<bool> has_thrown{false};
  const auto run_next = [&](int thread, Pacer& own_pacer) {
    const int number = next++;
    return number < count && job(number, thread, own_pacer) ? true : (next = count, false);
  };
  const auto help = [&](int thread) {
    Pacer own_pacer([&] {
      if (has_thrown) throw Stop();
    });
    try {
      while (run_next(thread, own_pacer)) {
      }
    } catch (...) {
      next = count;
      // Only the first exception matters. Any later one is the Stop that it caused.
      if (!has_thrown.exchange(true)) throw;
    }
  };

  std::vector<std::future<void>> helpers;
  const auto start_helpers = [&] {
    try {
      for (int thread = 1; thread < std::min(options.threads, count - next); ++thread)
        helpers.push_back(std::async(std::launch::async, help, thread));
    } catch (const std::system_error&) {
      // The system allows no more threads, so the others take their jobs.
    }
  };
  try {
    do {
      if (helpers.empty() && options.wants_threads_now()) start_helpers();
    } while (run_next(0, pacer));
    for (std::future<void>& helper : helpers) {
      constexpr std::chrono::milliseconds time_between_pauses(5);
      while (helper.wait_for(time_between_pauses) != std::future_status::ready) pacer.pause();
      helper.get();
    }
  } catch (...) {
    next = count;
    has_thrown = true;
    throw;
  }
}

}  // namespace game
