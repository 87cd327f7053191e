#include "bench/breeder.hpp"

#include <algorithm>

#include "solver/large/boxes.hpp"
#include "solver/presolve/presolve.hpp"

namespace game::testing {
namespace {

bool is_obstacle(const Board& board, Position place) {
  return !board.is_empty(board.cell_at(place));
}

Position near(Position place, int reach, const Board& board, Random& random) {
  const Box box = with_margin({place, place}, reach, board);
  const int row = random.between(box.first.row, box.last.row);
  return {row, random.between(box.first.column, box.last.column)};
}

// This mostly picks an obstacle in a wall, because a lone pillar is part of what makes a board
// hard.
Position pick_obstacle(const Board& board, Random& random) {
  while (true) {
    const int row = random.between(1, board.height());
    const Position place{row, random.between(1, board.width())};
    int obstacles = 0;
    for_each_place(with_margin({place, place}, 1, board),
                   [&](Position other) { obstacles += is_obstacle(board, other) ? 1 : 0; });
    if (random.chance(!is_obstacle(board, place) ? 1 : obstacles > 1 ? 100 : 10)) return place;
  }
}

// There are ten lattices of pillars a knight's move apart. This says whether one of them has a
// pillar here.
bool is_pillar(int lattice, Position place) {
  return (place.column + (2 + lattice / 5) * place.row + lattice) % 5 == 0;
}

void redraw_as_lattice(Board& board, Position place, Random& random) {
  std::array<int, 10> agreement{};
  for_each_place(with_margin({place, place}, 7, board), [&](Position other) {
    for (int lattice = 0; lattice < size_of(agreement); ++lattice)
      agreement.at(lattice) += is_pillar(lattice, other) == is_obstacle(board, other) ? 1 : 0;
  });
  const auto lattice =
      static_cast<int>(std::max_element(agreement.begin(), agreement.end()) - agreement.begin());
  Box box{place, place};
  for (int corners = 0; corners < 3; ++corners) {
    const Position corner = near(place, 2, board, random);
    box = hull(box, {corner, corner});
  }
  for_each_place(box, [&](Position other) {
    board.set_empty(board.cell_at(other), !is_pillar(lattice, other));
  });
}

void change_round(Board& board, Position place, Random& random) {
  const int move = random.below(3);
  if (move == 0) {
    board.set_empty(board.cell_at(place), true);
    board.set_empty(board.cell_at(near(place, 2, board, random)), false);
    return;
  }
  if (move == 1) redraw_as_lattice(board, place, random);
  for (int flips = random.between(move == 1 ? 0 : 1, move == 1 ? 1 : 4); flips > 0; --flips) {
    const Cell cell = board.cell_at(near(place, 2, board, random));
    board.set_empty(cell, !board.is_empty(cell));
  }
}

bool is_worth_solving(const Board& board) {
  const std::vector<Cell> cells = board.empty_cells();
  return refute(board).cause == Cause::none &&
         std::count_if(cells.begin(), cells.end(),
                       [&](Cell cell) { return board.count_empty_neighbours(cell) == 1; }) <= 1;
}

}  // namespace

Board mutant_of(const Board& board, Random& random) {
  Board mutant = board;
  // If one change is never enough, as when the board has two dead ends, several are combined.
  for (int tries = 0; mutant.empty_cells() == board.empty_cells() || !is_worth_solving(mutant);
       ++tries) {
    if (tries < 10000 || tries % 4 == 0) mutant = board;
    change_round(mutant, pick_obstacle(mutant, random), random);
  }
  return mutant;
}

}  // namespace game::testing
