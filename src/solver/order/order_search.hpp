#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solver/collector.hpp"
#include "solver/order/task_queue.hpp"
#include "solver/order/tree_search.hpp"
#include "solver/presolve/presolve.hpp"
#include "solver/starts.hpp"

namespace game {

// Searches for a route with no ball at all. It asks, of each two neighbouring cells, which is
// covered earlier and whether the ball steps between them. The start is just one more unknown, so a
// pattern that cannot occur is rejected once, and not once for every start.
//
// The rules allow much more at the start and the end than at other cells. So the search first
// decides which part of the board holds each of them, and can then apply the strict rules
// everywhere else. Each pair of regions is a task.
class OrderSearch final : public Search {
 public:
  // The board must have two or more empty cells. Building the search takes long on a large board,
  // so the pacer is asked to pause meanwhile.
  OrderSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
              const Starts& starts, TaskQueue& tasks, Collector& collector, Pacer& pacer);

  bool can_run() const override {
    return presolve_.is_complete() && (has_task_ || tasks_.has_waiting_task());
  }
  void run(std::int64_t budget) override;
  bool is_finished() const override { return tasks_.is_finished(); }
  void report(Progress& progress) const override;

  // Frees the search's memory, and leaves its task unfinished. No slice may follow.
  void drop();

 private:
  void build();
  void begin_task();
  bool confine_endpoints();
  bool divide_task();
  bool continue_task(std::int64_t budget);
  std::int64_t work() const;
  std::int64_t conflicts() const { return conflicts_ + (search_ ? search_->conflicts() : 0); }

  const Board& board_;
  const Prunings& prunings_;
  const Presolve& presolve_;
  const Starts& starts_;
  TaskQueue& tasks_;
  Collector& collector_;
  Pacer& pacer_;
  std::unique_ptr<RuleCache> rules_;
  std::unique_ptr<Propagator> propagator_;
  // There is no search if the rules alone leave no route.
  std::unique_ptr<TreeSearch> search_;
  Network::Mark root_{};
  std::vector<Cell> candidates_;
  int largest_region_ = 0;
  Task task_{};
  bool has_task_ = false;
  std::int64_t own_work_ = 0;
  std::int64_t conflicts_ = 0;
};

}  // namespace game
