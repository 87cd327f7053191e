#pragma once

#include <atomic>
#include <future>

#include "solver/portfolio/exchange.hpp"

namespace game {

// The workers beyond the first, each on a thread of its own. Each makes a whole search, beginning
// with its own share of the starts, and the first to finish ends them all.
class Helpers {
 public:
  // From now on, nothing may reopen the presolve of the first worker.
  Helpers(const Board& board, const Options& options, Worker& first)
      : options_(options), first_(first), exchange_(board, options.threads) {}
  // The futures then wait for their threads, also when an exception passes through.
  ~Helpers() { done_ = true; }

  // For each pause of the first worker. False once a helper has finished.
  bool trade();
  bool have_started() const { return started_; }
  // Ends the helpers, and gives the result of all the workers together.
  Result finish();

 private:
  void start();
  Result help(int number);

  const Options& options_;
  Worker& first_;
  Exchange exchange_;
  bool started_ = false;
  std::atomic<bool> done_{false};
  std::vector<std::future<Result>> results_;
};

}  // namespace game
