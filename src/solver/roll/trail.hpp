#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/colours.hpp"
#include "puzzle/route.hpp"
#include "solver/presolve/presolve.hpp"
#include "solver/roll/split_detector.hpp"

namespace game {

// The ball and the cells that it has covered. Rolls are applied and undone in place.
//
// A dead end is an empty cell that has just one empty neighbour and is not next to the ball. The
// route must end there. place() and roll() return false if they leave a dead end on which it cannot
// end, or if they split the empty cells in two. Whatever they return, one undo() takes them back.
// All three note in `zone` which facts they have relied on, so that a failure can be recognised
// again (see zone.hpp).
class Trail {
 public:
  Trail(const Board& board, const Prunings& prunings, const Presolve& presolve);

  // Each branch has to clear and merge a zone as large as the board, so a large board keeps none.
  bool keeps_zones() const { return keeps_zones_; }

  bool place(Cell start, Zone& zone);
  bool roll(Direction direction, Zone& zone);
  void undo(Zone& zone);

  bool can_roll(Direction direction) const {
    return rest_.is_empty(rest_.neighbour(now_.ball, direction));
  }
  Cell ball() const { return now_.ball; }
  bool covers_board() const { return now_.cells_left == 0; }
  // This is -1 before the ball is placed.
  int rolls() const { return size_of(history_) - 1; }
  Route route() const;
  std::int64_t cells_visited() const { return cells_visited_; }
  // Says whether a pruning has relied on the presolve since the ball was placed (see shifts.hpp).
  bool has_used_presolve() const { return has_used_presolve_; }

  // These are the facts that are true now (see zone.hpp).
  const Bits& facts() const { return facts_; }
  int count_facts() const { return splits_.count_facts(); }
  // Gives the cell where the route must end, or no_cell until a dead end has shown that.
  Cell end() const { return now_.end; }
  // Numbers a position in which the ball may turn either way, by the ball's cell, the axis of its
  // last roll and the colour of the end. Only positions with one number can share a zone.
  int kind_of_choice() const {
    return 4 * index_of(now_.ball) + 2 * static_cast<int>(index_of(now_.last_roll) % 2) +
           end_colour_;
  }
  int kinds_of_choice() const { return 4 * rest_.grid_size(); }

 private:
  struct State {
    Cell ball = no_cell;
    Direction last_roll = Direction::up;
    int cells_left = 0;
    Cell end = no_cell;
    int split_mark = 0;
  };

  void cover(Cell cell);
  // `ahead` is the offset of one step along the roll, and `aside` is at right angles to it.
  void glide(int aside, int ahead);
  bool may_pass(int aside, int ahead, Zone& zone);
  bool may_touch(Cell blocked, Cell one_hand, Cell other_hand, Zone& zone);
  bool may_end_at(Cell dead_end, Zone& zone);
  Cell exit_of(Cell dead_end) const;
  void note_dead_end(Cell dead_end, Cell exit, Zone& zone) const;

  Board rest_;
  Prunings prunings_;
  const Presolve& presolve_;
  Colours colours_;
  SplitDetector splits_;
  Bits facts_;
  bool keeps_zones_;
  std::vector<Cell> dead_ends_;
  Cell start_ = no_cell;
  int end_colour_ = 0;
  // This was the end's one empty neighbour when it became a dead end. Its other neighbours may have
  // to join a zone later, when that one is covered too.
  Cell exit_of_end_ = no_cell;
  State now_;
  std::vector<State> history_;
  std::int64_t cells_visited_ = 0;
  bool has_used_presolve_ = false;
};

}  // namespace game
