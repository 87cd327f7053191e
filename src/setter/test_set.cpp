#include "setter/test_set.hpp"

#include <algorithm>
#include <functional>

#include "puzzle/limits.hpp"
#include "setter/ground.hpp"
#include "setter/planting.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

using Maker = std::function<Board(int height, int width, Random&)>;
using Wish = std::function<bool(const Board&, const Result&)>;

int answer_of(const Result& result) { return result.has_route ? result.route.rolls() : -1; }

int count_obstacles(const Board& board) {
  return board.height() * board.width() - board.count_empty_cells();
}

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

Wish is_impossible_for(Cause cause) {
  return [=](const Board& board, const Result& result) {
    return result.refutation.cause == cause && count_obstacles(board) > 1;
  };
}

// With more rolls than the empty board would take.
bool is_winnable_with_obstacles(const Board& board, const Result& result) {
  const int obstacles = count_obstacles(board);
  return answer_of(result) > 2 * std::min(board.height(), board.width()) &&
         obstacles >= board.height() / 2 && 4 * obstacles <= board.height() * board.width();
}

// The same cells, as a program reads them that takes the first number for the width.
Board with_sides_swapped(const Board& board) {
  return board_empty_where(board.width(), board.height(), [&](int row, int column) {
    const int index = (row - 1) * board.height() + column - 1;
    return board.is_empty(board.cell_at({index / board.width() + 1, index % board.width() + 1}));
  });
}

// The first start that wins has no shortest route, so a program that takes the first route that it
// finds is wrong, in whatever order it tries the directions. So is one that swaps the sides.
bool is_a_trap(const Board& board, const Result& result) {
  if (!is_winnable_with_obstacles(board, result)) return false;
  if (answer_of(solve(with_sides_swapped(board))) == answer_of(result)) return false;
  Options options;
  for (const Cell start : board.empty_cells()) {
    options.opening.start = board.position_of(start);
    const Result from_there = solve(board, options);
    if (from_there.has_route) return answer_of(from_there) > answer_of(result);
  }
  return false;
}

bool anything(const Board& /*board*/, const Result& /*result*/) { return true; }

struct Sides {
  int least;
  int most;
};

Board find_board(Sides heights, Sides widths, const Maker& make, const Wish& wish, Random& random) {
  while (true) {
    const int height = random.between(heights.least, heights.most);
    Board board = make(height, random.between(widths.least, widths.most), random);
    if (is_fair(board) && wish(board, solve(board))) return board;
  }
}

}  // namespace

bool is_fair(const Board& board) {
  // Meant to leave samples/solution.cpp well within a second.
  constexpr std::int64_t most_work = 14000000;
  Options plain;
  plain.engine = Engine::plain;
  plain.keep_going = [](const Result& so_far) { return so_far.work.total() <= most_work; };
  return !board.empty_cells().empty() && solve(board, plain).status != Status::stopped;
}

std::vector<Board> test_set(std::uint64_t seed) {
  Random random(seed);
  std::vector<Board> tests;
  const auto add = [&](int count, Sides heights, Sides widths, const Maker& make,
                       const Wish& wish) {
    while (count-- > 0) tests.push_back(find_board(heights, widths, make, wish, random));
  };
  constexpr Sides one{1, 1};
  constexpr Sides full{statement_limit, statement_limit};
  add(1, one, one, with_no_obstacle, anything);
  add(1, {2, 5}, {2, 5}, with_one_empty_cell, anything);
  add(1, one, full, with_no_obstacle, anything);
  add(1, full, one, with_no_obstacle, anything);
  add(1, {5, 9}, {2, 4}, with_no_obstacle, anything);
  for (const Cause cause :
       {Cause::separate_regions, Cause::dead_ends, Cause::colour_count, Cause::exhausted}) {
    add(1, {4, 7}, {4, 7}, with_random_obstacles, is_impossible_for(cause));
  }
  add(4, {4, 6}, {7, 10}, with_a_route, is_a_trap);
  add(3, {9, 12}, {5, 8}, with_a_route, is_a_trap);
  add(1, {12, 15}, {16, 20}, with_a_route, is_winnable_with_obstacles);
  add(1, {20, 24}, {15, 19}, with_a_route, is_winnable_with_obstacles);
  add(1, {18, 22}, {18, 22}, with_random_obstacles, is_impossible_for(Cause::exhausted));
  add(1, {22, 27}, full, with_a_route, is_winnable_with_obstacles);
  add(1, full, full, with_no_obstacle, anything);
  add(1, full, full, with_random_obstacles, is_impossible_for(Cause::exhausted));
  add(3, full, full, with_a_route, is_winnable_with_obstacles);
  return tests;
}

Board stress_board(int number, std::uint64_t seed) {
  // First come the sixteen smallest boards with no obstacle.
  if (number < 16) return empty_board(number / 4 + 1, number % 4 + 1);
  Random random(Random(seed).next() + static_cast<std::uint64_t>(number));
  // Most faults show on small boards, so most boards are small. The last few are of the full size.
  const int growth = 100 * (number + 1) / stress_boards;
  const int most = std::min(statement_limit, 3 + growth * growth * growth / 33000);
  const Sides sides{growth >= 99 ? most : 1 + most / 4, most};
  return find_board(sides, sides, random.chance(60) ? with_a_route : with_random_obstacles,
                    anything, random);
}

}  // namespace game
