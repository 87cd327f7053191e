#include "setter/boards/generators.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "puzzle/colours.hpp"
#include "setter/boards/ground.hpp"

namespace game {
namespace {

// A board with fewer than three rows or columns gets no pillar.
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
    if (left == 0 || !is_harmless_to_fill(board, cell)) continue;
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

Board island_board(int height, int width, std::uint64_t seed) {
  Random random(seed);
  const Board lattice = knight_lattice(height, width, random);
  // Distances from the island's centre are doubled, so that the centre may lie between cells.
  const int tall = random.between(height * 3 / 10, height * 7 / 10);
  const int wide = random.between(width * 3 / 10, width * 7 / 10);
  const int middle_row = height + 1 + random.between(-height / 8, height / 8);
  const int middle_column = width + 1 + random.between(-width / 8, width / 8);
  const int shape = random.below(3);
  Board board = board_empty_where(height, width, [&](int row, int column) {
    const int down = 100 * std::abs(2 * row - middle_row) / std::max(1, tall);
    const int across = 100 * std::abs(2 * column - middle_column) / std::max(1, wide);
    const bool is_in_box = std::max(down, across) <= 100;
    const bool is_in_disc = down * down + across * across <= 12000;
    const bool is_in_diamond = down + across <= 130;
    const bool is_inside = is_in_box && (shape == 0 || (shape == 1 ? is_in_disc : is_in_diamond));
    return !is_inside || lattice.is_empty(lattice.cell_at({row, column}));
  });

  // The colours are balanced by taking pillars away, because new obstacles could land in the open
  // ground round the island.
  std::vector<Cell> cells = empty_board(height, width).empty_cells();
  random.shuffle(cells);
  int surplus = Colours(board).surplus();
  for (const Cell cell : cells) {
    const int change = board.colour(cell) == 0 ? 1 : -1;
    if (board.is_empty(cell) || surplus * change >= -1) continue;
    board.set_empty(cell, true);
    surplus += change;
  }
  return board;
}

Planted winnable_lattice(int height, int width, std::uint64_t seed) {
  Random random(seed);
  const Board lattice = knight_lattice(height, width, random);
  return plant(lattice, 3, random);
}

}  // namespace game
