#pragma once

#include <atomic>
#include <future>
#include <vector>

#include "solver/portfolio/shared.hpp"

namespace game {

// The threads beyond the first. Each has a worker of its own, which takes starts and tasks from the
// shared queues. The first thread whose run is over ends them all.
class Helpers {
 public:
  explicit Helpers(Shared& shared) : shared_(shared) {}
  // The futures then wait for their threads, also when an exception passes through.
  ~Helpers() { is_over_ = true; }

  // Starts the threads if the options want them, and the first thread has done enough `work` to
  // show that they are worth starting. The presolve must not change from then on.
  void start_if_due(const Work& work);
  bool is_over() const { return is_over_; }
  // Ends the threads, and passes on what one of them has thrown. Gives a result that has only their
  // work, and whether one of them ran out of memory.
  Result finish();

 private:
  Result help();

  Shared& shared_;
  bool have_started_ = false;
  std::atomic<bool> is_over_{false};
  std::vector<std::future<Result>> results_;
};

}  // namespace game
