#include "cli/background_solve.hpp"

#include <future>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>

#include "solver/parallel_solve.hpp"

namespace game {
namespace {

// Both threads own this, as either may be the last to need it.
class Progress {
 public:
  // False once the caller has left.
  bool update(const Result& so_far) {
    const std::lock_guard lock(mutex_);
    latest_ = so_far;
    return !abandoned_;
  }
  Result latest() const {
    const std::lock_guard lock(mutex_);
    return latest_;
  }
  Result abandon() {
    const std::lock_guard lock(mutex_);
    abandoned_ = true;
    return latest_;
  }

 private:
  mutable std::mutex mutex_;
  Result latest_;
  bool abandoned_ = false;
};

}  // namespace

Result background_solve(const Board& board, const Options& options, int threads) {
  const auto progress = std::make_shared<Progress>();
  Options reporting = options;
  reporting.keep_going = [progress](const Result& so_far) { return progress->update(so_far); };
  std::packaged_task<Result()> search(
      [board, reporting, threads] { return parallel_solve(board, reporting, threads); });
  std::future<Result> result = search.get_future();
  try {
    std::thread(std::move(search)).detach();
  } catch (const std::system_error&) {
    return parallel_solve(board, options, 1);
  }
  while (result.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
    if (!options.keep_going(progress->latest())) return progress->abandon();
  }
  return result.get();
}

}  // namespace game
