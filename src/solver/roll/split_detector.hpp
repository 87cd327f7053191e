#pragma once

#include <array>

#include "puzzle/board.hpp"
#include "solver/roll/zone.hpp"

namespace game {

// The ball cannot cross its trail, so the cells still empty must stay connected.
//
// The trail splits them exactly when it touches a blocked cell that it is joined to already, and so
// closes a loop with empty cells on both sides. Obstacles that touch, even at a corner, form a
// group. The groups never change and the trail is one piece, so it is enough to know which groups
// the trail touches. Each test takes constant time.
//
//     * * * * *
//     * . + . *     covering + joins the trail o, which touches the border,
//     * . o . *     to the border again: left and right are cut apart
//     * * * * *
class SplitDetector {
 public:
  explicit SplitDetector(const Board& board);

  // Gives the number of the fact that would join a blocked cell to the trail. For a cell that is no
  // obstacle, the fact is that the ball has covered it, and it has the cell's own number. For an
  // obstacle, the fact is that the trail touches its group, and those facts are numbered after all
  // the cells.
  int fact_of(Cell cell) const { return fact_[cell]; }
  int count_facts() const { return count_facts_; }

  // The ball has come to touch a blocked cell, with an empty cell on either hand. False if that
  // splits them.
  bool touch(Cell blocked, Bits& facts) {
    const bool is_trail = fact_[blocked] < fact_.size();
    if (is_trail || facts.has(fact_[blocked])) return false;
    facts.add(fact_[blocked]);
    touched_.push_back(fact_[blocked]);
    return true;
  }
  // Touches every blocked cell round the start. False if the start alone splits the empty cells.
  bool touch_all_round(const Board& rest, Cell start, Bits& facts);

  int mark() const { return size_of(touched_); }
  // Undoes every touch since the mark was taken.
  void undo(int mark, Bits& facts, Zone& zone) {
    for (; size_of(touched_) > mark; touched_.pop_back()) {
      facts.remove(touched_.back());
      zone.facts.remove(touched_.back());
    }
  }

 private:
  void label_group(const Board& board, Cell first);

  // These are the offsets to the eight neighbours, clockwise from the one above.
  std::array<int, 8> ring_{};
  Table<Cell, int> fact_;
  int count_facts_;
  Table<int, int> touched_;
};

}  // namespace game
