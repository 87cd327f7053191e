#include "bench/kinds.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>

#include "setter/boards/ground.hpp"
#include "setter/boards/planting.hpp"
#include "solver/presolve/presolve.hpp"

namespace game::testing {
namespace {

using Shape = std::function<bool(int, int)>;

// Half of the time the pillars are a knight's move apart, which is the hardest pattern.
Shape pillars(Random& random) {
  const bool is_knight = random.chance(50);
  const int period = is_knight ? 5 : random.between(3, 17);
  const int slant = is_knight ? random.between(2, 3) : random.between(0, period - 1);
  const int phase = random.below(period);
  const int row_gap = is_knight || random.chance(70) ? 1 : random.between(2, 4);
  const int length = is_knight || random.chance(80) ? 1 : 2;
  return [=](int row, int column) {
    return row % row_gap == 0 && (column + slant * (row / row_gap) + phase) % period < length;
  };
}

// The shape is a box, a disc, a diamond, or a band that is level, upright or slanted.
Shape patch(int height, int width, Random& random) {
  const Position centre{random.between(height / 4, height - height / 4),
                        random.between(width / 4, width - width / 4)};
  const int tall = random.between(2, std::max(2, height / 2));
  const int wide = random.between(2, std::max(2, width / 2));
  const int form = random.below(6);
  return [=](int row, int column) {
    const int down = 100 * (row - centre.row) / tall;
    const int across = 100 * (column - centre.column) / wide;
    const std::array<int, 6> distances{std::max(std::abs(down), std::abs(across)),
                                       (down * down + across * across) / 100,
                                       std::abs(down) + std::abs(across),
                                       std::abs(down),
                                       std::abs(across),
                                       std::abs(down + across)};
    return distances.at(form) <= 100;
  };
}

Board ground_of_any_kind(int height, int width, Random& random) {
  Board board = empty_board(height, width);
  const bool has_holes = random.chance(35);
  const auto paint = [&](const Shape& area, const Shape& is_obstacle) {
    for (int row = 1; row <= height; ++row) {
      for (int column = 1; column <= width; ++column) {
        if (area(row, column))
          board.set_empty(board.cell_at({row, column}), !is_obstacle(row, column));
      }
    }
  };
  const Shape nothing = [](int, int) { return false; };
  if (has_holes) paint([](int, int) { return true; }, pillars(random));
  for (int patches = random.between(has_holes ? 0 : 1, 3); patches > 0; --patches) {
    const Shape area = patch(height, width, random);
    paint(area, has_holes && random.chance(70) ? nothing : pillars(random));
  }
  for (int strays = random.chance(40) ? random.between(1, height) : 0; strays > 0; --strays) {
    const int row = random.between(1, height);
    board.set_empty(board.cell_at({row, random.between(1, width)}), false);
  }
  return board;
}

Board made_symmetric(const Board& board, bool is_turned) {
  return board_empty_where(board.height(), board.width(), [&](int row, int column) {
    if (2 * row <= board.height()) return board.is_empty(board.cell_at({row, column}));
    return board.is_empty(
        board.cell_at({board.height() + 1 - row, is_turned ? board.width() + 1 - column : column}));
  });
}

}  // namespace

Board nearly_empty_board(int height, int width, int obstacles, Random& random) {
  Board board = empty_board(height, width);
  for (; obstacles > 0; --obstacles) {
    const int row = random.between(1, height);
    Cell cell = board.cell_at({row, random.between(1, width)});
    const Direction along = random.pick(all_directions);
    for (int length = random.chance(75) ? 1 : random.between(2, width);
         length > 0 && board.is_empty(cell); --length, cell = board.neighbour(cell, along))
      board.set_empty(cell, false);
  }
  return board;
}

Board outlined_lattice(Random& random) {
  while (true) {
    const int height = random.between(26, 30);
    const int width = random.between(26, 30);
    const int slant = random.between(2, 3);
    const int phase = random.below(5);
    // The outline is a superellipse, between a diamond and a rounded box, which the edge may clip.
    const double power = random.between(15, 45) / 10.0;
    const double size = random.between(95, 115) / 100.0;
    Board board = board_empty_where(height, width, [&](int row, int column) {
      const double down = std::abs(2.0 * row - height - 1) / height / size;
      const double across = std::abs(2.0 * column - width - 1) / width / size;
      return std::pow(down, power) + std::pow(across, power) <= 1 &&
             (column + slant * row + phase) % 5 != 0;
    });
    fill_dead_ends(board);
    balance_colours(board, random);
    if (refute(board).cause == Cause::none) return board;
  }
}

Board board_of_any_kind(int largest, Random& random) {
  const int height = largest - (random.chance(50) ? 0 : random.below(3));
  const int width = largest - (random.chance(50) ? 0 : random.below(3));
  Board board = ground_of_any_kind(height, width, random);
  if (random.chance(15)) board = made_symmetric(board, random.chance(50));
  if (random.chance(35) && !board.empty_cells().empty())
    return plant(board, random.between(0, 3), random).board;
  if (random.chance(80)) fill_dead_ends(board);
  balance_colours(board, random);
  return board;
}

}  // namespace game::testing
