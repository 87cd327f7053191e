#pragma once

#include <functional>
#include <memory>

#include "solver/order/order_search.hpp"
#include "solver/portfolio/start_queue.hpp"

namespace game {

// One thread's portfolio: the two searches on one board. Each is quick where the other is hopeless,
// so they take turns, in slices of counted work, and share an incumbent. Nothing is built before
// its first turn.
class Worker {
 public:
  // Runs once, after the roll search's head start, and adds to the presolve. It may offer a route.
  using Stage = std::function<void(Presolve&, Incumbent&, Pacer&)>;

  // The first worker makes the presolve, and a helper reads that of the first.
  Worker(const Board& board, const Options& options, Cell fixed_start = no_cell, Stage stage = {});
  Worker(const Worker& first, int number);

  // The one loop. It runs slices until the search is over, or `keep_going` says no in a pause.
  // Replays each new best route by the plain rules, and throws std::logic_error unless it wins.
  void run(const std::function<bool()>& keep_going);
  Result result() const;
  Work work() const;

  bool can_take_helpers() const { return !stage_ && presolve_.is_complete(); }
  // For a trade with other workers. There is no CDCL solver until the order search is built.
  Incumbent& incumbent() { return incumbent_; }
  Cdcl* cdcl() { return order_search_ ? &order_search_->cdcl() : nullptr; }

 private:
  bool is_proved() const;
  bool is_over() const { return is_proved() || (options_.any_route && incumbent_.has_route()); }
  bool has_had_head_start(const Work& work) const;
  bool is_roll_turn(const Work& work) const;
  void run_slice(Pacer& pacer);
  void advance_presolve(std::int64_t budget);

  const Board& board_;
  const Options& options_;
  Prunings prunings_;
  Share share_;
  Stage stage_;
  std::unique_ptr<Presolve> own_presolve_;
  const Presolve& presolve_;
  Incumbent incumbent_{board_};
  int cells_ = board_.count_empty_cells();
  bool exhausted_ = false;
  std::unique_ptr<StartQueue> roll_search_;
  std::unique_ptr<OrderSearch> order_search_;
};

}  // namespace game
