#pragma once

#include <atomic>
#include <future>
#include <vector>

#include "solver/portfolio/exchange.hpp"

namespace game {

// The workers beyond the first, each on a thread of its own. They share out the starts of the roll
// search and the tasks of the order search. The first worker that sees the end ends them all.
class Helpers {
 public:
  // From now on, nothing may reopen the presolve of the first worker.
  Helpers(const Board& board, const Options& options, Worker& first)
      : options_(options), first_(first), exchange_(board, options.threads) {}
  // The futures then wait for their threads, also when an exception passes through.
  ~Helpers() { is_over_ = true; }

  // The first worker calls this between its slices. False once a helper has seen the end.
  bool trade();
  // Ends the helpers, and gives the result of all the workers together.
  Result finish();

 private:
  void start();
  bool trade(int number, Worker& worker);
  Result help(int number);

  const Options& options_;
  Worker& first_;
  Exchange exchange_;
  bool have_started_ = false;
  std::atomic<bool> is_over_{false};
  std::vector<std::future<Result>> results_;
};

}  // namespace game
