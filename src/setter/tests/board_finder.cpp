#include "setter/tests/board_finder.hpp"

#include <algorithm>

#include "setter/boards/ground.hpp"
#include "setter/boards/planting.hpp"
#include "setter/tests/tree_size.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

int answer_of(const Result& result) { return result.has_route ? result.route.rolls() : -1; }

int count_obstacles(const Board& board) {
  return board.height() * board.width() - board.count_empty_cells();
}

// The same cells, as a program reads them that takes the first number for the width.
Board with_sides_swapped(const Board& board) {
  return board_empty_where(board.width(), board.height(), [&](int row, int column) {
    const int index = (row - 1) * board.height() + column - 1;
    return board.is_empty(board.cell_at({index / board.width() + 1, index % board.width() + 1}));
  });
}

int answer_from(const Board& board, Cell start) {
  Options options;
  options.opening.start = board.position_of(start);
  return answer_of(solve(board, options));
}

}  // namespace

Board with_no_obstacle(int height, int width, Random& /*random*/) {
  return empty_board(height, width);
}

Board with_one_empty_cell(int height, int width, Random& random) {
  Board board(height, width);
  board.set_empty(random.pick(empty_board(height, width).empty_cells()), true);
  return board;
}

// Each obstacle that stands alone doubles the plain search, so a large board gets few.
Board with_random_obstacles(int height, int width, Random& random) {
  Board board = empty_board(height, width);
  const std::vector<Cell> cells = board.empty_cells();
  for (int left = random.between(0, std::min(12, size_of(cells) / 3)); left > 0; --left)
    board.set_empty(random.pick(cells), false);
  return board;
}

Board with_a_route(int height, int width, Random& random) {
  const int most_stop_percent = std::max(4, std::min(30, 2000 / (height * width)));
  return plant(empty_board(height, width), random.between(most_stop_percent / 2, most_stop_percent),
               random)
      .board;
}

// The deepest passage of a maze that is dug at random.
Board with_a_winding_corridor(int height, int width, Random& random) {
  const Board ground = empty_board(height, width);
  Board maze(height, width);
  std::vector<Cell> deepest;
  for (std::vector<Cell> passage{random.pick(ground.empty_cells())}; !passage.empty();) {
    maze.set_empty(passage.back(), true);
    if (passage.size() > deepest.size()) deepest = passage;
    std::vector<Cell> ways_on;
    for (const Direction side : all_directions) {
      const Cell next = maze.neighbour(passage.back(), side);
      if (ground.is_empty(next) && !maze.is_empty(next) && maze.count_empty_neighbours(next) == 1)
        ways_on.push_back(next);
    }
    if (ways_on.empty()) {
      passage.pop_back();
    } else {
      passage.push_back(random.pick(ways_on));
    }
  }
  Board board(height, width);
  for (const Cell cell : deepest) board.set_empty(cell, true);
  return board;
}

bool anything(const Board& /*board*/, const Result& /*result*/) { return true; }

Wish is_impossible_for(Cause cause) {
  return [=](const Board& board, const Result& result) {
    return result.refutation.cause == cause && count_obstacles(board) > 1;
  };
}

bool is_winnable_with_obstacles(const Board& board, const Result& result) {
  const int obstacles = count_obstacles(board);
  return answer_of(result) > 2 * std::min(board.height(), board.width()) &&
         obstacles >= board.height() / 2 && 4 * obstacles <= board.height() * board.width();
}

// The first start that wins has no shortest route, so a program that takes the first route that it
// finds is wrong, in whatever order it tries the directions. So is one that swaps the sides.
bool is_a_trap(const Board& board, const Result& result) {
  if (!is_winnable_with_obstacles(board, result)) return false;
  if (answer_of(solve(with_sides_swapped(board))) == answer_of(result)) return false;
  for (const Cell start : board.empty_cells()) {
    const int from_there = answer_from(board, start);
    if (from_there >= 0) return from_there > answer_of(result);
  }
  return false;
}

bool takes_over_100_rolls(const Board& /*board*/, const Result& result) {
  return answer_of(result) > 100;
}

bool has_a_cell_apart(const Board& board, const Result& result) {
  const std::vector<Cell> cells = board.empty_cells();
  return !result.has_route && std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
    return board.count_empty_neighbours(cell) == 0;
  });
}

bool is_best_begun_in_the_open(const Board& board, const Result& result) {
  const std::vector<Cell> cells = board.empty_cells();
  return result.has_route && std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
           return board.count_empty_neighbours(cell) == 4 ||
                  answer_from(board, cell) != answer_of(result);
         });
}

bool is_fair(const Board& board) {
  // Which boards a seed gives rests on this, so the plain search must go on counting as it does.
  constexpr std::int64_t most_work = 14000000;
  Options plain;
  plain.engine = Engine::plain;
  plain.keep_going = [](const Result& so_far) { return so_far.work.total() <= most_work; };
  return !board.empty_cells().empty() && solve(board, plain).status != Status::stopped;
}

bool is_quick_without_pruning(const Board& board) {
  return board.count_empty_cells() > 0 && is_quick(board, Method::plain, 600000);
}

Board find_board(Sides heights, Sides widths, const Maker& make, const Wish& wish, Random& random,
                 const std::function<bool(const Board&)>& screen) {
  while (true) {
    const int height = random.between(heights.least, heights.most);
    Board board = make(height, random.between(widths.least, widths.most), random);
    if (screen(board) && wish(board, solve(board))) return board;
  }
}

}  // namespace game
