#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/colours.hpp"
#include "puzzle/route.hpp"
#include "solver/options.hpp"
#include "solver/presolve/presolve.hpp"
#include "solver/roll/split_detector.hpp"
#include "solver/roll/transposition_table.hpp"

namespace game {

// The ball and the cells that it has covered. Rolls are applied and undone in place.
//
// place() and roll() return false when a pruning shows that the position cannot win. Whatever they
// return, one undo() takes them back.
class Trail {
 public:
  Trail(const Board& board, const Prunings& prunings, const Presolve& presolve);

  bool place(Cell start);
  bool roll(Direction direction);
  void undo();

  bool can_roll(Direction direction) const {
    return rest_.is_empty(rest_.neighbour(now_.ball, direction));
  }
  bool has_a_choice() const { return rest_.count_empty_neighbours(now_.ball) > 1; }
  bool covers_board() const { return now_.cells_left == 0; }
  int rolls() const { return size_of(history_) - 1; }
  Route route() const;
  ZobristHash key() const;
  std::int64_t cells_visited() const { return cells_visited_; }

 private:
  struct State {
    Cell ball = no_cell;
    Direction last_roll = Direction::up;
    int cells_left = 0;
    // The cell where the route must end, once a dead end has shown it.
    Cell end = no_cell;
    int split_mark = 0;
    ZobristHash covered;
  };

  bool cover(Cell cell, bool is_start);
  bool may_leave_behind(Cell cell);
  bool must_end_at(Cell cell);

  Board rest_;
  Prunings prunings_;
  const Presolve& presolve_;
  Colours colours_;
  SplitDetector splits_;
  std::vector<Cell> dead_ends_;
  Table<Cell, ZobristHash> cell_keys_;
  Cell start_ = no_cell;
  State now_;
  std::vector<State> history_;
  std::int64_t cells_visited_ = 0;
};

}  // namespace game
