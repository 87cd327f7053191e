#pragma once

#include "base/random.hpp"
#include "puzzle/board.hpp"

// What boards are made from, and how they are rid of the plain reasons for -1.
namespace game {

template <typename Predicate>
Board board_empty_where(int height, int width, Predicate is_empty) {
  Board board(height, width);
  for (int row = 1; row <= height; ++row) {
    for (int column = 1; column <= width; ++column) {
      board.set_empty(board.cell_at({row, column}), is_empty(row, column));
    }
  }
  return board;
}

Board empty_board(int height, int width);

// Whether an obstacle here makes no dead end, and leaves the neighbours joined within the 3x3
// block round it.
bool can_spare(const Board& board, Cell cell);
void fill_dead_ends(Board& board);
// Fills cells of the commoner colour, as far as they can be spared.
void balance_colours(Board& board, Random& random);

}  // namespace game
