#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/result.hpp"
#include "solver/portfolio/incumbent.hpp"
#include "solver/roll/trail.hpp"
#include "solver/roll/transposition_table.hpp"

namespace game {

// The task's own method, which samples/solution.cpp has as a plain recursion:
//
//     for each empty cell:                              StartQueue
//       put the ball there, and search()                begin()
//
//     search():
//       if every cell is covered: keep the route        enter()
//       if the rolls have reached the best: return      enter()
//       for each direction that is not blocked:         try_next_roll()
//         roll                                          Trail::roll()
//         search()                                      enter()
//         undo the roll                                 leave()
//
// This one keeps its own stack, so that it can pause while another search has its turn, and so that
// a long route cannot overflow the call stack.
class RollSearch {
 public:
  RollSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
             Incumbent& incumbent);

  void begin(Cell start);
  // Until then, a route from this start may still beat the incumbent.
  bool is_finished() const { return branches_.empty(); }
  void try_next_roll();
  void abandon();

  std::int64_t work() const { return trail_.cells_visited() + 2 * rolls_tried_; }
  std::int64_t rolls_tried() const { return rolls_tried_; }

 private:
  // A position on the way from the start to the ball.
  struct Branch {
    std::int64_t rolls_tried_before;
    std::size_t next_direction = 0;
    // No way on that has been tried finishes in fewer rolls than this.
    int rolls_needed = too_many_rolls;
  };

  void enter();
  void leave(int rolls_needed);
  bool worth_remembering() const;

  Prunings prunings_;
  Incumbent& incumbent_;
  Trail trail_;
  TranspositionTable seen_;
  std::vector<Branch> branches_;
  std::int64_t rolls_tried_ = 0;
};

}  // namespace game
