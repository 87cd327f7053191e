#pragma once

#include <atomic>

#include "solver/roll/roll_search.hpp"

namespace game {

// Takes the roll search through the empty cells, one start after another.
class StartQueue {
 public:
  // `starts_taken` counts the empty cells, in reading order, that have been handed out. The queues
  // of all threads share it, so no two of them search from the same start.
  StartQueue(const Board& board, const Prunings& prunings, const Presolve& presolve,
             Incumbent& incumbent, std::atomic<int>& starts_taken)
      : presolve_(presolve),
        incumbent_(incumbent),
        search_(board, prunings, presolve, incumbent),
        starts_(board.empty_cells()),
        starts_taken_(starts_taken) {}

  // Works for about `budget`, or until it finds a route that beats the incumbent. Each start that
  // it finishes is ruled out in the incumbent.
  void run(std::int64_t budget);
  bool has_starts_left() const { return start_ != no_cell || starts_taken_ < size_of(starts_); }
  const RollSearch& search() const { return search_; }

 private:
  const Presolve& presolve_;
  Incumbent& incumbent_;
  RollSearch search_;
  std::vector<Cell> starts_;
  std::atomic<int>& starts_taken_;
  Cell start_ = no_cell;
  bool has_begun_ = false;
};

}  // namespace game
