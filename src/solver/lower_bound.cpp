#include "solver/lower_bound.hpp"

#include <algorithm>

namespace game {

// Take an empty square of side k. If one of its rows has no horizontal roll, then each of its
// columns has a vertical one. Either way k rolls share an axis, and as the ball turns after every
// roll, k - 1 rolls lie between them.
int square_bound(const Board& board) {
  // The side of the largest empty square that has this cell at its bottom right.
  Table<Cell, int> side(board.grid_size());
  int largest = 0;
  for (const Cell cell : board.empty_cells()) {
    const Cell above = board.neighbour(cell, Direction::up);
    side[cell] = 1 + std::min({side[above], side[board.neighbour(above, Direction::left)],
                               side[board.neighbour(cell, Direction::left)]});
    largest = std::max(largest, side[cell]);
  }
  return 2 * largest - 1;
}

}  // namespace game
