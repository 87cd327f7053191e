#include "setter/boards/random_boards.hpp"

#include <algorithm>

#include "setter/boards/ground.hpp"
#include "setter/boards/planting.hpp"

namespace game {

// Each obstacle that stands alone doubles the work of the plain search, so there are 12 at most.
Board with_random_obstacles(int height, int width, Random& random) {
  Board board = empty_board(height, width);
  const std::vector<Cell> cells = board.empty_cells();
  for (int left = random.between(0, std::min(12, size_of(cells) / 3)); left > 0; --left)
    board.set_empty(random.pick(cells), false);
  return board;
}

Board with_a_route(int height, int width, Random& random) {
  // A larger board gets longer rolls and so fewer obstacles, or the plain search could not finish.
  const int most_stop_percent = std::max(4, std::min(30, 2000 / (height * width)));
  const int stop_percent = random.between(most_stop_percent / 2, most_stop_percent);
  return plant(empty_board(height, width), stop_percent, random).board;
}

// Digs a maze by a random depth-first search, and keeps only its longest passage from the entrance.
Board with_a_winding_corridor(int height, int width, Random& random) {
  const Board whole = empty_board(height, width);
  Board maze(height, width);
  std::vector<Cell> deepest;
  for (std::vector<Cell> passage{random.pick(whole.empty_cells())}; !passage.empty();) {
    maze.set_empty(passage.back(), true);
    if (passage.size() > deepest.size()) deepest = passage;
    std::vector<Cell> ways_on;
    for (const Direction side : all_directions) {
      const Cell next = maze.neighbour(passage.back(), side);
      if (whole.is_empty(next) && !maze.is_empty(next) && maze.count_empty_neighbours(next) == 1)
        ways_on.push_back(next);
    }
    if (ways_on.empty()) {
      passage.pop_back();
    } else {
      passage.push_back(random.pick(ways_on));
    }
  }
  return planted_along(whole, deepest).board;
}

}  // namespace game
