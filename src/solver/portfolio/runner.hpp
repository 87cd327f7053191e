#pragma once

#include <functional>

#include "solver/order/order_search.hpp"
#include "solver/portfolio/shared.hpp"
#include "solver/portfolio/worker.hpp"
#include "solver/roll/start_queue.hpp"

namespace game {

// Runs the worker of one thread, with the searches that every thread has, until the run is over.
class Runner {
 public:
  // `keep_going` is asked after each turn, and in the pauses of a long one.
  Runner(Shared& shared, std::function<bool()> keep_going);

  Worker& worker() { return worker_; }
  bool has_a_search() const { return has_a_search_; }

  // Takes turns until the worker is over, `keep_going` says no, or memory runs out.
  void run();
  bool is_out_of_memory() const { return is_out_of_memory_; }

  // The stage calls these two in its pauses. Both throw Stop if the run is over.
  void take_turn(Part part);
  void stop_if_over() const;

 private:
  void wait_for_work() const;

  std::function<bool()> keep_going_;
  Pacer pacer_{[this] { stop_if_over(); }};
  StartQueue roll_search_;
  OrderSearch order_search_;
  Worker worker_;
  bool has_a_search_ = false;
  bool is_out_of_memory_ = false;
};

}  // namespace game
