#pragma once

#include "puzzle/board.hpp"

namespace game {

// Hands the empty cells to the roll search as starts, and remembers which of them are ruled out.
// A start is ruled out once none of its routes is left that the collector would take, so the order
// search skips it too. The functions are virtual so that threads can put a lock round them.
class Starts {
 public:
  explicit Starts(const Board& board) : board_(&board), ruled_out_(board.grid_size(), no) {}
  virtual ~Starts() = default;

  // Gives each empty cell once, in reading order, and then no_cell.
  virtual Cell take_next() {
    while (index_of(last_taken_) + 1 < ruled_out_.size()) {
      last_taken_ = last_taken_ + 1;
      if (board_->is_empty(last_taken_)) return last_taken_;
    }
    return no_cell;
  }
  virtual void rule_out(Cell start) {
    if (ruled_out_[start] == no) ++count_ruled_out_;
    ruled_out_[start] = yes;
  }
  virtual bool is_ruled_out(Cell start) const { return ruled_out_[start] == yes; }
  virtual int count_ruled_out() const { return count_ruled_out_; }

 private:
  const Board* board_;
  Cell last_taken_ = no_cell;
  Table<Cell, Flag> ruled_out_;
  int count_ruled_out_ = 0;
};

}  // namespace game
