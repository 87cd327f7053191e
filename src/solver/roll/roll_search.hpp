#pragma once

#include <cstdint>
#include <vector>

#include "solver/findings.hpp"
#include "solver/result.hpp"
#include "solver/roll/seen_positions.hpp"
#include "solver/roll/trail.hpp"
#include "solver/seat.hpp"

namespace game {

// The task's own method: search depth first from every empty cell, apply and undo each roll in
// place, and cut a branch whose count reaches the best answer so far.
//
// The stack is explicit, so the search can pause, and a long route cannot overflow the call stack.
class RollSearch {
 public:
  RollSearch(const Board& board, const Prunings& prunings, Findings& findings, Seat seat);

  // Goes on until it has done about `budget` more work, or has found a better route. True once no
  // route can beat the best in the findings.
  bool run(std::int64_t budget);

  // A guess at the work that the whole search takes, from the starts that it has tried.
  std::int64_t likely_work() const;
  void report(Work& work) const;

 private:
  // A position on the way from the start to the ball.
  struct Branch {
    std::int64_t rolls_tried_before;
    std::size_t next_direction = 0;
    // No way on that has been tried finishes in fewer rolls than this.
    int rolls_needed = too_many_rolls;
  };

  std::int64_t work_done() const;
  void try_next_start();
  void try_next_roll();
  void enter();
  void leave(int rolls_needed);
  bool worth_remembering() const;

  Prunings prunings_;
  Findings& findings_;
  Trail trail_;
  SeenPositions seen_;
  std::vector<Cell> starts_;
  std::size_t starts_done_ = 0;
  int starts_tried_ = 0;
  std::int64_t work_before_start_ = 0;
  std::vector<Branch> branches_;
  std::int64_t rolls_tried_ = 0;
};

}  // namespace game
