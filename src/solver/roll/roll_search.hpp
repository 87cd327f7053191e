#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solver/incumbent.hpp"
#include "solver/roll/shifts.hpp"
#include "solver/roll/zone_table.hpp"

namespace game {

// The roll search is the task's own method, which samples/solution.cpp has as a plain recursion:
//
//     for each empty cell:                              StartQueue
//       put the ball there, and search()                begin()
//
//     search():
//       if every cell is covered: keep the route        may_go_on()
//       if the rolls have reached the best: return      may_go_on()
//       for each direction that is not blocked:         try_next_roll()
//         roll                                          Trail::roll()
//         search()                                      follow(), open_branch()
//         undo the roll                                 back_to_branch()
//
// This one keeps its own stack, so that it can pause while another search has its turn, and so that
// a long route cannot overflow the call stack. Only positions with a choice go on that stack.
class RollSearch {
 public:
  // A branch of fewer than `rolls_worth_a_zone` rolls is quicker to search again than to remember.
  RollSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
             Incumbent& incumbent, int rolls_worth_a_zone = 8);

  // Puts the ball on a start. Each call of try_next_roll() then searches a little further.
  void begin(Cell start);
  // Once this is true, no route from the start can beat the incumbent.
  bool is_finished() const { return branches_.empty(); }
  void try_next_roll();
  // Takes the ball off the board, whether or not the search is finished.
  void abandon();
  // After a search from a start has run to its end, rules out the starts that fail in the same way.
  void rule_out_starts_alike();

  std::int64_t work() const {
    // The weights make a unit take about the same time as one of the order search.
    return trail_.cells_visited() / 2 + 4 * rolls_tried_ +
           (failures_ ? failures_->visits() / 8 : 0);
  }
  // Gives the most choices that have been open at one time.
  int deepest() const { return deepest_; }
  std::int64_t rolls_tried() const { return rolls_tried_; }

 private:
  struct Branch {
    int rolls;
    std::int64_t rolls_tried_before;
    std::size_t next_direction;
  };

  bool roll(Direction direction, Zone& relied_on);
  bool may_go_on();
  void follow(Direction direction);
  void open_branch();
  void close_branch();
  void back_to_branch();
  // This collects the facts that the failures of the innermost branch have depended on.
  Zone& zone() { return zones_[failures_ ? branches_.size() : 0]; }

  const Board& board_;
  Incumbent& incumbent_;
  Trail trail_;
  std::vector<Branch> branches_;
  std::vector<Zone> zones_;
  std::unique_ptr<ZoneTable> failures_;
  std::unique_ptr<Shifts> shifts_;
  Cell start_ = no_cell;
  bool has_won_ = false;
  int rolls_worth_a_zone_;
  int deepest_ = 0;
  std::int64_t rolls_tried_ = 0;
};

}  // namespace game
