#include "setter/generators.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

namespace game {
namespace {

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

Board empty_board(int height, int width) {
  return board_empty_where(height, width, [](int, int) { return true; });
}

// Whether an obstacle here makes no dead end, and leaves the neighbours joined within the 3x3
// block round it.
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

// Fills cells of the commoner colour, as far as they can be spared.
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

Board knight_lattice(int height, int width, Random& random) {
  const int slant = random.between(2, 3);
  const int phase = random.below(5);
  return board_empty_where(height, width, [&](int row, int column) {
    return (column + slant * row) % 5 != phase || height < 3 || width < 3;
  });
}

}  // namespace

Board open_board(int height, int width, std::uint64_t seed) {
  Random random(seed);
  Board board = empty_board(height, width);
  const std::vector<Cell> cells = board.empty_cells();
  for (int left = random.between(0, size_of(cells) / 100); left > 0; --left) {
    board.set_empty(random.pick(cells), false);
  }
  balance_colours(board, random);
  return board;
}

Board scattered_board(int height, int width, std::uint64_t seed) {
  Random random(seed);
  Board board = empty_board(height, width);
  std::vector<Cell> cells = board.empty_cells();
  random.shuffle(cells);
  int left = size_of(cells) * random.between(5, 15) / 100;
  for (const Cell cell : cells) {
    if (left == 0 || !can_spare(board, cell)) continue;
    board.set_empty(cell, false);
    --left;
  }
  balance_colours(board, random);
  return board;
}

Planted planted_board(int height, int width, std::uint64_t seed) {
  Random random(seed);
  const int stop_percent = random.between(12, 30);
  return plant(empty_board(height, width), stop_percent, random);
}

Board lattice_board(int height, int width, std::uint64_t seed) {
  Random random(seed);
  Board board = knight_lattice(height, width, random);
  Board trimmed = board;
  fill_dead_ends(trimmed);
  if (!trimmed.empty_cells().empty()) board = trimmed;
  balance_colours(board, random);
  return board;
}

Planted winnable_lattice(int height, int width, std::uint64_t seed) {
  Random random(seed);
  const Board lattice = knight_lattice(height, width, random);
  return plant(lattice, 3, random);
}

}  // namespace game
