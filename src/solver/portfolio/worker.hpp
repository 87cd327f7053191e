#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "solver/order/order_search.hpp"
#include "solver/roll/start_queue.hpp"

namespace game {

// Runs the two searches on one board, on one thread. Each search is quick where the other is
// hopeless, so they take turns and share the best route. (The field's term is a portfolio.) A turn
// is a slice of counted work, never of time, so a board always gives the same route. Nothing is
// built before its first turn.
class Worker {
 public:
  enum class Part { none, matching, roll_search, order_search, stage };
  // A count gives the worker such a function, which takes each route away as soon as it is found.
  // It returns the part that is to go on alone, or none while they all take turns.
  using RouteTaker = std::function<Part(const Route& route, Part finder, const Symmetries&)>;

  // The first worker makes the presolve, and has the whole of the order search as its one task.
  Worker(const Board& board, const Options& options, Cell fixed_start = no_cell,
         RouteTaker taker = {});
  // Makes a worker for another thread. It reads this one's presolve, which must be complete, and it
  // has no task until it is given one.
  std::unique_ptr<Worker> make_helper() { return std::unique_ptr<Worker>(new Worker(this)); }

  // Runs slices until the search is over, or until `keep_going` says no between two of them.
  void run(const std::function<bool()>& keep_going);
  // A slice ends early if it finds a better route. That route is replayed by the plain rules, and
  // std::logic_error is thrown unless it wins.
  void run_slice(Part part, Pacer& pacer);
  bool is_over() const;
  Result result() const;
  Work work() const;

  // The roll search has this much work before the matching begins, which is about what the matching
  // will take. The easiest boards need no more. The rest of its head start comes after the
  // matching.
  std::int64_t first_turn() const;
  // Each choice on the roll search's stack can double its work. Once it has had more than a few
  // dozen at one time, it will finish soon or never, and is no longer hopeful.
  bool is_roll_search_hopeful() const;
  bool has_room_for_order_search() const {
    return Propagator::fits_in_memory(board_.height(), board_.width());
  }
  // The order search has a task for each pair of regions, so with very many possible endpoints it
  // seldom finishes. This gives a number n: the order search gets one turn for every n turns of the
  // other parts.
  int handicap_of_order_search() const;
  Part winner() const { return winner_; }

  const Presolve& presolve() const { return presolve_; }
  // Lets the stage for large boards add to the presolve. The order search starts again, to use
  // that.
  Presolve& reopen_presolve();
  // After std::bad_alloc, this frees the order search and ends the worker. Its result still holds.
  void give_up_for_lack_of_memory();

  // The workers of a board trade through these (see exchange.hpp).
  Incumbent& incumbent() { return incumbent_; }
  std::vector<Task>& waiting_tasks() { return waiting_; }
  void share_task();
  bool has_task() const { return !waiting_.empty() || (order_search_ && order_search_->is_busy()); }
  bool is_idle() const { return next_part() == Part::none; }
  double share_left() const;
  void hear_of_other_tasks(bool are_any_left, double share) {
    has_tasks_elsewhere_ = are_any_left;
    share_elsewhere_ = share;
  }

 private:
  explicit Worker(Worker* first);

  bool is_proved() const;
  Part next_part() const;
  bool is_roll_turn(const Work& work) const;
  void drop_order_search();

  const Board& board_;
  const Options& options_;
  RouteTaker taker_;
  Prunings prunings_ = options_.engine == Engine::plain ? no_prunings() : options_.prunings;
  std::unique_ptr<Presolve> own_presolve_;
  const Presolve& presolve_;
  std::atomic<int> own_starts_taken_{0};
  std::atomic<int>& starts_taken_ = own_starts_taken_;
  Incumbent incumbent_{board_};
  int cells_ = board_.count_empty_cells();
  Part winner_ = Part::none;
  std::unique_ptr<StartQueue> roll_search_;
  std::unique_ptr<OrderSearch> order_search_;
  std::vector<Task> waiting_;
  bool has_tasks_elsewhere_ = false;
  double share_elsewhere_ = 0;
  Work dropped_work_;
  bool is_out_of_memory_ = false;
};

}  // namespace game
