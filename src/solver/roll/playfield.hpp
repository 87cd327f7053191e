#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/colours.hpp"
#include "puzzle/route.hpp"
#include "solver/presolve/presolve.hpp"
#include "solver/roll/split_detector.hpp"

namespace game {

// The board in play: the ball, and the cells that it has covered. Rolls are applied and undone in
// place. place() and roll() return false if one of three prunings shows that no route can win:
//
// - Colours. The cells of a route alternate as on a chessboard, which limits the colour of the
//   start and fixes that of the end (puzzle/colours.hpp).
// - Dead ends. An empty cell that has just one empty neighbour, and is not next to the ball, must
//   be the route's end. A route has only one end (may_end_at).
// - Splits. The empty cells must stay connected (may_touch).
//
// Whatever they return, one undo() takes them back.
class Playfield {
 public:
  Playfield(const Board& board, const Prunings& prunings, const Presolve& presolve);

  // Each branch has to clear and merge a zone as large as the board, so a large board keeps none.
  bool keeps_zones() const { return keeps_zones_; }
  // place(), roll() and undo() note here which facts they have relied on, so that a failure can be
  // recognised again (see zone.hpp). The notes never change what they do.
  Zone& zone() { return zone_; }
  const Zone& zone() const { return zone_; }

  bool place(Cell start);
  bool roll(Direction direction);
  void undo();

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
  bool may_pass(int aside, int ahead);
  bool may_end_at(Cell dead_end);
  bool may_touch(Cell blocked, Cell one_hand, Cell other_hand);
  Cell exit_of(Cell dead_end) const;

  // These add the reason for a failure to the zone.
  void note_dead_end(Cell dead_end, Cell exit);
  void note_second_dead_end(Cell dead_end);
  void note_split(Cell blocked, Cell one_hand, Cell other_hand);

  Board rest_;
  Prunings prunings_;
  const Presolve& presolve_;
  Colours colours_;
  SplitDetector splits_;
  Bits facts_;
  Zone zone_;
  bool keeps_zones_;
  std::vector<Cell> dead_ends_;
  Cell start_ = no_cell;
  int end_colour_ = 0;
  // This was the end's one empty neighbour when it became a dead end. Its other neighbours may have
  // to join a zone later, when that one is covered too.
  Cell exit_of_end_ = no_cell;
  State now_;
  Table<int, State> history_;
  std::int64_t cells_visited_ = 0;
  bool has_used_presolve_ = false;
};

}  // namespace game
