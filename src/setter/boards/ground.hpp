#pragma once

#include "base/random.hpp"
#include "puzzle/board.hpp"

// Tools for building a board, and for removing the obvious reasons why it might have no route.
namespace game {

// A board whose empty cells are those for which is_empty(row, column) is true.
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

// Whether this empty cell can become an obstacle without making a dead end or a split. The test for
// a split looks only at the 3x3 block round the cell, so it refuses some cells that are harmless.
bool is_harmless_to_fill(const Board& board, Cell cell);
// Turns dead ends into obstacles until none is left.
void fill_dead_ends(Board& board);
// Turns cells of the commoner chessboard colour into obstacles, until that colour has at most one
// cell more than the other or no harmless cell is left.
void balance_colours(Board& board, Random& random);

}  // namespace game
