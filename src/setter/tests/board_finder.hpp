#pragma once

#include <functional>

#include "base/random.hpp"
#include "puzzle/board.hpp"
#include "puzzle/limits.hpp"

// A test is found by making boards at random until one has the property that the test needs.
namespace game {

// The range from which a height or a width is drawn.
struct Sides {
  int least;
  int most;
};
constexpr Sides full_size{statement_limit, statement_limit};

// Each maker returns a random board of the given size, with at least one empty cell.
using Maker = std::function<Board(int height, int width, Random&)>;
Board with_no_obstacle(int height, int width, Random& random);
Board with_one_empty_cell(int height, int width, Random& random);
Board with_random_obstacles(int height, int width, Random& random);
Board with_a_route(int height, int width, Random& random);
Board with_a_winding_corridor(int height, int width, Random& random);

// Says whether a board has the property that is wanted.
using Wish = std::function<bool(const Board&)>;

// The board's answer, which is -1 if no route wins.
int fewest_rolls(const Board& board);

Board find_board(Sides heights, Sides widths, const Maker& make, const Wish& wish, Random& random);

}  // namespace game
