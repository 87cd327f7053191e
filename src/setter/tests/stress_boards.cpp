#include "setter/tests/stress_boards.hpp"

#include <algorithm>

#include "setter/boards/ground.hpp"
#include "setter/tests/board_finder.hpp"
#include "setter/tests/difficulty.hpp"

namespace game {

Board stress_board(int number, std::uint64_t seed) {
  // First come the sixteen smallest boards with no obstacle.
  if (number < 16) return empty_board(number / 4 + 1, number % 4 + 1);
  Random random(Random(seed).next() + static_cast<std::uint64_t>(number));
  if (number >= 200 && number % 20 == 0) {
    const Wish takes_over_100_rolls = [](const Board& board) { return fewest_rolls(board) > 100; };
    return find_board({24, 30}, {24, 30}, with_a_winding_corridor, takes_over_100_rolls, random);
  }
  // Most faults show on small boards, so most boards are small. The last few are of the full size.
  const int growth = 100 * (number + 1) / stress_boards;
  const int most = std::min(statement_limit, 3 + growth * growth * growth / 33000);
  const Sides sides{growth >= 99 ? most : 1 + most / 4, most};
  return find_board(sides, sides, random.chance(60) ? with_a_route : with_random_obstacles,
                    is_quick_without_pruning, random);
}

}  // namespace game
