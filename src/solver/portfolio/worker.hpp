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
  enum class Part { matching, roll_search, order_search };

  // The first worker makes the presolve.
  Worker(const Board& board, const Options& options, Cell fixed_start = no_cell);
  // A helper reads the presolve of the first, which must be complete and must not be reopened.
  Worker(const Worker& first, int number);

  // The one loop. It runs slices until the search is over, or `keep_going` says no in a pause.
  void run(const std::function<bool()>& keep_going);
  // A slice ends early with a better route. That is replayed by the plain rules, and
  // std::logic_error is thrown unless it wins.
  void run_slice(Part part, Pacer& pacer);
  Part last_part() const { return last_part_; }
  bool is_over() const;
  Result result() const;
  Work work() const;

  // The roll search goes first, for as long as a matching takes: the easiest boards need no more.
  std::int64_t first_turn() const;
  // Each open choice can double the roll search's work, so with many it wins soon or not at all.
  bool is_roll_search_hopeful() const;
  bool has_room_for_order_search() const;

  const Presolve& presolve() const { return presolve_; }
  // For the first worker to add to it. The order search will be built afresh, to use what is added.
  Presolve& reopen_presolve();
  void drop_order_search();
  // For a trade with other workers. There is no CDCL solver until the order search is built.
  Incumbent& incumbent() { return incumbent_; }
  Cdcl* cdcl() { return order_search_ ? &order_search_->cdcl() : nullptr; }

 private:
  bool is_proved() const;
  Part next_part() const;
  bool is_roll_turn(const Work& work) const;
  void rule_out_starts_by_presolve();

  const Board& board_;
  const Options& options_;
  Prunings prunings_;
  Share share_;
  std::unique_ptr<Presolve> own_presolve_;
  const Presolve& presolve_;
  Incumbent incumbent_{board_};
  int cells_ = board_.count_empty_cells();
  bool exhausted_ = false;
  Part last_part_ = Part::matching;
  Work dropped_work_;
  std::unique_ptr<StartQueue> roll_search_;
  std::unique_ptr<OrderSearch> order_search_;
};

}  // namespace game
