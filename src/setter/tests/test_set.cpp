#include "setter/tests/test_set.hpp"

#include <algorithm>

#include "setter/boards/ground.hpp"
#include "setter/tests/board_finder.hpp"

namespace game {

std::vector<Board> test_set(std::uint64_t seed) {
  Random random(seed);
  std::vector<Board> tests;
  const auto add = [&](int count, Sides heights, Sides widths, const Maker& make,
                       const Wish& wish) {
    // Fairness costs far more to ask than a wish does.
    const Wish fair_too = [&](const Board& board, const Result& result) {
      return wish(board, result) && is_fair(board);
    };
    while (count-- > 0)
      tests.push_back(find_board(heights, widths, make, fair_too, random, any_board));
  };
  add(1, one_cell, one_cell, with_no_obstacle, anything);
  add(1, {2, 5}, {2, 5}, with_one_empty_cell, anything);
  add(1, one_cell, full_size, with_no_obstacle, anything);
  add(1, full_size, one_cell, with_no_obstacle, anything);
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
  add(1, {22, 27}, full_size, with_a_route, is_winnable_with_obstacles);
  add(1, full_size, full_size, with_no_obstacle, anything);
  add(1, full_size, full_size, with_random_obstacles, is_impossible_for(Cause::exhausted));
  add(3, full_size, full_size, with_a_route, is_winnable_with_obstacles);
  return tests;
}

Board stress_board(int number, std::uint64_t seed) {
  // First come the sixteen smallest boards with no obstacle.
  if (number < 16) return empty_board(number / 4 + 1, number % 4 + 1);
  Random random(Random(seed).next() + static_cast<std::uint64_t>(number));
  if (number >= 200 && number % 20 == 0)
    return find_board({24, 30}, {24, 30}, with_a_winding_corridor, takes_over_100_rolls, random,
                      is_quick_without_pruning);
  // Most faults show on small boards, so most boards are small. The last few are of the full size.
  const int growth = 100 * (number + 1) / stress_boards;
  const int most = std::min(statement_limit, 3 + growth * growth * growth / 33000);
  const Sides sides{growth >= 99 ? most : 1 + most / 4, most};
  return find_board(sides, sides, random.chance(60) ? with_a_route : with_random_obstacles,
                    anything, random, is_quick_without_pruning);
}

}  // namespace game
