#pragma once

#include <cstdint>
#include <memory>

#include "solver/collector.hpp"
#include "solver/roll/shifts.hpp"
#include "solver/roll/zone_table.hpp"
#include "solver/starts.hpp"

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
//         roll                                          Playfield::roll()
//         search()                                      follow(), open_branch()
//         undo the roll                                 back_to_branch()
//
// This one keeps its own stack, so that it can pause while another search has its turn, and so that
// a long route cannot overflow the call stack. Only positions with a choice go on that stack.
class RollSearch {
 public:
  // A branch of fewer rolls than this is quicker to search again than to remember.
  enum : int { usual_rolls_worth_a_zone = 8 };

  RollSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
             Collector& collector, int rolls_worth_a_zone = usual_rolls_worth_a_zone);

  // Puts the ball on a start. Each call of try_next_roll() then searches a little further.
  void begin(Cell start);
  // Once this is true, no route from the start is left that the collector would take.
  bool is_finished() const { return branches_.empty(); }
  void try_next_roll();
  // Takes the ball off the board, whether or not the search is finished.
  void abandon();
  // After a search from a start has run to its end, rules out the starts that fail in the same way.
  void rule_out_starts_alike(Starts& starts);

  std::int64_t work() const {
    return playfield_.cells_visited() / cells_per_work + work_per_roll * rolls_tried_ +
           (failures_ ? failures_->visits() / zone_visits_per_work : 0);
  }
  // Gives the most choices that have been open at one time.
  int deepest() const { return deepest_; }
  // Gives the number of routes that it has offered.
  std::int64_t wins() const { return wins_; }
  std::int64_t rolls_tried() const { return rolls_tried_; }

 private:
  // These weights make a unit of work take about the same time as one of the order search.
  enum : int { cells_per_work = 2, work_per_roll = 4, zone_visits_per_work = 8 };

  struct Branch {
    int rolls;
    std::int64_t rolls_tried_before;
    std::size_t next_direction;
  };

  bool roll(Direction direction);
  bool may_go_on();
  void follow(Direction direction);
  void open_branch();
  void close_branch();
  void back_to_branch();

  const Board& board_;
  Collector& collector_;
  Playfield playfield_;
  Table<int, Branch> branches_;
  // The playfield's zone belongs to the innermost branch. For each open branch, this has the zone
  // that had been collected before it. Entries are kept for use again when their branches close.
  Table<int, Zone> outer_zones_;
  std::unique_ptr<ZoneTable> failures_;
  std::unique_ptr<Shifts> shifts_;
  Cell start_ = no_cell;
  std::int64_t wins_ = 0;
  bool has_start_won_ = false;
  int rolls_worth_a_zone_;
  int deepest_ = 0;
  std::int64_t rolls_tried_ = 0;
};

}  // namespace game
