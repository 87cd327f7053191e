#include "setter/boards/ground.hpp"

#include <vector>

#include "puzzle/colours.hpp"

namespace game {

Board empty_board(int height, int width) {
  return board_empty_where(height, width, [](int, int) { return true; });
}

bool is_harmless_to_fill(const Board& board, Cell cell) {
  if (!board.is_empty(cell)) return false;
  // Counts the groups into which the neighbours fall, going round the cell.
  int groups = 0;
  for (const Direction side : all_directions) {
    const Cell next = board.neighbour(cell, side);
    if (!board.is_empty(next)) continue;
    if (board.count_empty_neighbours(next) <= 2) return false;
    const bool joined = board.is_empty(board.neighbour(next, right_of(side))) &&
                        board.is_empty(board.neighbour(cell, right_of(side)));
    if (!joined) ++groups;
  }
  return groups <= 1 && board.count_empty_neighbours(cell) > 0;
}

void fill_dead_ends(Board& board) {
  for (std::vector<Cell> pending = board.empty_cells(); !pending.empty();) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (!board.is_empty(cell) || board.count_empty_neighbours(cell) > 1) continue;
    board.set_empty(cell, false);
    for (const Direction side : all_directions) pending.push_back(board.neighbour(cell, side));
  }
}

void balance_colours(Board& board, Random& random) {
  std::vector<Cell> cells = board.empty_cells();
  random.shuffle(cells);
  int surplus = Colours(board).surplus();
  for (const Cell cell : cells) {
    const int sign = board.colour(cell) == 0 ? 1 : -1;
    if (sign * surplus <= 1 || !is_harmless_to_fill(board, cell)) continue;
    board.set_empty(cell, false);
    surplus -= sign;
  }
}

}  // namespace game
