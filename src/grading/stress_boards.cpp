#include "grading/stress_boards.hpp"

#include <algorithm>
#include <vector>

#include "setter/boards/ground.hpp"
#include "setter/boards/random_boards.hpp"
#include "setter/tests/difficulty.hpp"

namespace game {
namespace {

// The edge cases of the puzzle. A strip with one cell cut off at its far end shows up a program
// that loses the last row or column, since that turns -1 into a win.
std::vector<Board> edge_cases(int max_size) {
  std::vector<Board> boards;
  // Adds a board lying and standing. A wall may cross it at the place `wall` along its length.
  const auto add_both_ways = [&](int thickness, int length, int wall = 0) {
    if (std::max(thickness, length) > max_size) return;
    boards.push_back(board_empty_where(thickness, length, [&](int, int at) { return at != wall; }));
    if (thickness == length) return;
    boards.push_back(board_empty_where(length, thickness, [&](int at, int) { return at != wall; }));
  };
  add_both_ways(1, 1);
  add_both_ways(1, 2);
  add_both_ways(1, 3, 2);
  add_both_ways(2, 2);
  add_both_ways(2, 3);
  add_both_ways(1, max_size, max_size - 1);
  add_both_ways(1, max_size);
  add_both_ways(2, max_size);
  add_both_ways(3, 3);
  add_both_ways(3, 4);
  return boards;
}

// `percent` says how far the test has come, from 0 to 100.
Board random_board(int number, int percent, int max_size, Random& random) {
  const auto make = random.chance(60) ? with_a_route : with_random_obstacles;
  if (number % 5 == 0) {
    const int thin = random.between(1, std::min(3, max_size));
    const int length = random.chance(50) ? max_size : random.between(1, max_size);
    return random.chance(50) ? make(thin, length, random) : make(length, thin, random);
  }
  // A corridor takes the most rolls, which shows up a program whose "infinity" is too small.
  if (percent >= 60 && number % 15 == 1) return with_a_winding_corridor(max_size, max_size, random);
  // Most faults show on small boards, so the size grows slowly at first, as a cube does.
  const int most = std::min(max_size, 4 + max_size * percent * percent * percent / 1000000);
  const int least = percent >= 99 ? most : 1 + most / 4;
  const int height = random.between(least, most);
  return make(height, random.between(least, most), random);
}

}  // namespace

Board StressBoards::board(int number) const {
  const std::vector<Board> first = edge_cases(max_size);
  if (number < size_of(first)) return first[static_cast<std::size_t>(number)];
  Random random(Random(seed).next() + static_cast<std::uint64_t>(number));
  const int percent = 100 * (number + 1 - size_of(first)) / (count - size_of(first));
  while (true) {
    Board made = random_board(number, percent, max_size, random);
    if (is_quick_without_pruning(made)) return made;
  }
}

}  // namespace game
