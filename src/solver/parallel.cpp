#include "solver/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <system_error>
#include <vector>

namespace game {

void run_jobs(int count, int threads, Pacer& pacer, const std::function<bool(int, Pacer&)>& job) {
  struct Cancelled : std::exception {};
  std::atomic<int> next{0};
  std::atomic<bool> is_cancelled{false};
  const auto work = [&](Pacer& own_pacer) {
    try {
      for (int number = next++; number < count; number = next++) {
        if (!job(number, own_pacer)) next = count;
      }
    } catch (const Cancelled&) {
      // Another thread has the exception that matters.
    } catch (...) {
      next = count;
      is_cancelled = true;
      throw;
    }
  };
  const auto help = [&] {
    Pacer own_pacer([&] {
      if (is_cancelled) throw Cancelled();
    });
    work(own_pacer);
  };

  std::vector<std::future<void>> helpers;
  try {
    for (int helper = 1; helper < std::min(threads, count); ++helper)
      helpers.push_back(std::async(std::launch::async, help));
  } catch (const std::system_error&) {
    // The system allows no more threads, so the others take their jobs.
  }
  work(pacer);
  try {
    for (std::future<void>& helper : helpers) {
      while (helper.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
        pacer.pause();
      helper.get();
    }
  } catch (...) {
    is_cancelled = true;
    throw;
  }
}

}  // namespace game
