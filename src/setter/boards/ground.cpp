#include "setter/boards/ground.hpp"

#include <array>
#include <vector>

namespace game {

Board empty_board(int height, int width) {
  return board_empty_where(height, width, [](int, int) { return true; });
}

bool can_spare(const Board& board, Cell cell) {
  if (!board.is_empty(cell)) return false;
  int arcs = 0;
  for (const Direction side : all_directions) {
    const Cell next = board.neighbour(cell, side);
    if (!board.is_empty(next)) continue;
    if (board.count_empty_neighbours(next) <= 2) return false;
    const bool joined = board.is_empty(board.neighbour(next, right_of(side))) &&
                        board.is_empty(board.neighbour(cell, right_of(side)));
    if (!joined) ++arcs;
  }
  return arcs <= 1 && board.count_empty_neighbours(cell) > 0;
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
  std::array<int, 2> counts{};
  const auto count = [&](int colour) -> int& { return counts[static_cast<std::size_t>(colour)]; };
  for (const Cell cell : cells) ++count(board.colour(cell));
  for (const Cell cell : cells) {
    const int colour = board.colour(cell);
    if (count(colour) <= count(1 - colour) + 1 || !can_spare(board, cell)) continue;
    board.set_empty(cell, false);
    --count(colour);
  }
}

}  // namespace game
