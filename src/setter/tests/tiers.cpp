#include "setter/tests/tiers.hpp"

#include <algorithm>

#include "setter/boards/generators.hpp"
#include "setter/tests/board_finder.hpp"
#include "setter/tests/tree_size.hpp"

namespace game {
namespace {

// Over half an hour at fifty million rolls a second.
constexpr std::int64_t hopeless_rolls = 100000000000;

// Quick even for a program that ignores the colours.
bool yields_to_pruning(const Board& board) {
  return is_quick(board, Method::dead_ends_and_splits, 30000);
}

Board with_pillars(int height, int width, Random& random) {
  return lattice_board(height, width, random.next());
}

Board with_pillars_and_a_route(int height, int width, Random& random) {
  return winnable_lattice(height, width, random.next()).board;
}

}  // namespace

std::vector<Board> tiered_test_set(std::uint64_t seed) {
  Random random(seed);
  std::vector<Board> tests;
  std::function<bool(const Board&)> screen = [](const Board& board) {
    return is_quick_without_pruning(board) && yields_to_pruning(board);
  };
  const auto is_new_and_screened = [&](const Board& board) {
    return std::none_of(
               tests.begin(), tests.end(),
               [&](const Board& test) { return test.empty_cells() == board.empty_cells(); }) &&
           screen(board);
  };
  const auto add = [&](int count, Sides heights, Sides widths, const Maker& make,
                       const Wish& wish) {
    while (count-- > 0)
      tests.push_back(find_board(heights, widths, make, wish, random, is_new_and_screened));
  };
  const auto is_hopeless_with = [&](Method method) -> Wish {
    return [&random, method](const Board& board, const Result& result) {
      const int rolls_to_beat = result.has_route ? result.route.rolls() : board.grid_size();
      return estimate_rolls_tried(board, method, rolls_to_beat, hopeless_rolls, random) >=
             hopeless_rolls;
    };
  };

  add(1, one_cell, one_cell, with_no_obstacle, anything);
  add(1, {2, 5}, {2, 5}, with_one_empty_cell, anything);
  add(1, one_cell, full_size, with_no_obstacle, anything);
  add(1, full_size, one_cell, with_no_obstacle, anything);
  add(1, {4, 7}, {4, 7}, with_random_obstacles, has_a_cell_apart);
  for (const Cause cause : {Cause::dead_ends, Cause::colour_count, Cause::exhausted})
    add(1, {4, 7}, {4, 7}, with_random_obstacles, is_impossible_for(cause));
  add(2, {4, 6}, {7, 10}, with_a_route, is_a_trap);
  add(1, {9, 12}, {5, 8}, with_a_route, is_a_trap);
  add(1, {6, 10}, {6, 10}, with_a_route, is_best_begun_in_the_open);
  add(1, full_size, full_size, with_a_winding_corridor, takes_over_100_rolls);
  add(1, {17, 21}, {17, 21}, with_no_obstacle, anything);
  add(1, {12, 15}, {16, 20}, with_a_route, is_winnable_with_obstacles);

  screen = yields_to_pruning;
  // Splits come soon on a narrow board, so far more of these pass the screen than of square ones.
  add(tiers[1].tests, {12, 14}, {28, 30}, with_pillars_and_a_route,
      is_hopeless_with(Method::plain));

  screen = any_board;
  add(2, {24, 30}, {24, 30}, with_pillars, is_hopeless_with(Method::colours_too));
  const Maker from_the_list = [](int height, int width, Random& same) {
    return winnable_lattice(height, width, same.pick(seeds_of_hard_lattices)).board;
  };
  add(3, full_size, full_size, from_the_list, is_hopeless_with(Method::colours_too));
  return tests;
}

}  // namespace game
