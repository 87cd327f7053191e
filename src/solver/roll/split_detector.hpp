#pragma once

#include <array>
#include <vector>

#include "puzzle/board.hpp"

namespace game {

// The ball cannot cross its trail, so the cells still empty must stay connected.
//
// Covering a cell splits them exactly when it closes a loop of blocked cells with empty cells on
// both sides: when two separate arcs of blocked cells among its eight neighbours were joined
// already. Groups of obstacles never change and the trail is one piece, so it is enough to know
// which groups the trail touches, and each test takes constant time.
//
//     * * * * *
//     * . + . *     covering + joins the trail o, which touches the border,
//     * . o . *     to the border again: left and right are cut apart
//     * * * * *
class SplitDetector {
 public:
  explicit SplitDetector(const Board& board);

  // Joins `cell` to the trail, and says whether the empty cells of `rest` stay connected.
  bool join(const Board& rest, Cell cell, bool is_start);

  int mark() const { return size_of(touched_groups_); }
  // Undoes every join since the mark was taken.
  void undo(int mark);

 private:
  void label_group(const Board& board, Cell first);

  // Offsets to the eight neighbours, clockwise from the one above.
  std::array<int, 8> ring_{};
  // Cells that the ball may cover are in group 0, the trail's own.
  Table<Cell, int> group_;
  Table<int, Flag> touched_;
  std::vector<int> touched_groups_;
};

}  // namespace game
