#pragma once

#include <functional>

#include "base/random.hpp"
#include "puzzle/limits.hpp"
#include "puzzle/result.hpp"

// Tests are found by making boards at random until one is as wished.
namespace game {

struct Sides {
  int least;
  int most;
};
constexpr Sides one_cell{1, 1};
constexpr Sides full_size{statement_limit, statement_limit};

using Maker = std::function<Board(int height, int width, Random&)>;
Board with_no_obstacle(int height, int width, Random& random);
Board with_one_empty_cell(int height, int width, Random& random);
Board with_random_obstacles(int height, int width, Random& random);
Board with_a_route(int height, int width, Random& random);
Board with_a_winding_corridor(int height, int width, Random& random);

using Wish = std::function<bool(const Board&, const Result&)>;
bool anything(const Board& board, const Result& result);
Wish is_impossible_for(Cause cause);
// With more rolls than the empty board would take.
bool is_winnable_with_obstacles(const Board& board, const Result& result);
// Each of these shows up a usual mistake: taking the first route, or swapping the sides; taking 100
// for more rolls than any route has; calling a lone cell a win; starting only beside a wall.
bool is_a_trap(const Board& board, const Result& result);
bool takes_over_100_rolls(const Board& board, const Result& result);
bool has_a_cell_apart(const Board& board, const Result& result);
bool is_best_begun_in_the_open(const Board& board, const Result& result);

inline bool any_board(const Board& /*board*/) { return true; }
// The task's own method finishes it well within half a second, by its counted work.
bool is_fair(const Board& board);
// The task's own method needs about a fifth of the work that is fair, at most.
bool is_quick_without_pruning(const Board& board);

// The board passes `screen` too, which is asked before it is solved.
Board find_board(Sides heights, Sides widths, const Maker& make, const Wish& wish, Random& random,
                 const std::function<bool(const Board&)>& screen);

}  // namespace game
