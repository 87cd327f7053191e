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
// place() and roll() return false when a pruning shows that the position cannot win. Whatever they
// return, one undo() takes them back. All three note in `zone` what they have relied on.
class Trail {
 public:
  Trail(const Board& board, const Prunings& prunings, const Presolve& presolve);

  // Each branch clears and merges a zone as large as the board, which on a large one does not pay.
  bool keeps_zones() const { return keeps_zones_; }

  bool place(Cell start, Zone& zone);
  bool roll(Direction direction, Zone& zone);
  void undo(Zone& zone);

  bool can_roll(Direction direction) const {
    return rest_.is_empty(rest_.neighbour(now_.ball, direction));
  }
  Cell ball() const { return now_.ball; }
  bool covers_board() const { return now_.cells_left == 0; }
  // -1 before the ball is placed.
  int rolls() const { return size_of(history_) - 1; }
  Route route() const;
  std::int64_t cells_visited() const { return cells_visited_; }
  // Since the ball was placed, whether the presolve has kept the route from ending somewhere.
  bool has_used_presolve() const { return has_used_presolve_; }

  // The facts that are true now (see zone.hpp).
  const Bits& facts() const { return facts_; }
  int count_facts() const { return splits_.count_facts(); }
  // The cell where the route must end, once a dead end has shown it.
  Cell end() const { return now_.end; }
  // Where the ball may turn either way: a number for its cell, its axis and the colour of the end.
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
  void glide(int ahead, int aside);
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
  // The end's one empty neighbour, when it became a dead end.
  Cell exit_of_end_ = no_cell;
  State now_;
  std::vector<State> history_;
  std::int64_t cells_visited_ = 0;
  bool has_used_presolve_ = false;
};

}  // namespace game
