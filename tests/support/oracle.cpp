#include "support/oracle.hpp"

#include <vector>

namespace game::testing {
namespace {

int better(int a, int b) { return a < 0 || (b >= 0 && b < a) ? b : a; }

// NOLINTNEXTLINE(misc-no-recursion)
int fewest_rolls(Board& rest, Cell ball, int cells_left, int rolls) {
  if (cells_left == 0) return rolls;
  int best = -1;
  for (const Direction direction : all_directions) {
    Cell stop = ball;
    int covered = 0;
    for (; rest.is_empty(rest.neighbour(stop, direction)); ++covered) {
      stop = rest.neighbour(stop, direction);
      rest.set_empty(stop, false);
    }
    if (covered > 0) best = better(best, fewest_rolls(rest, stop, cells_left - covered, rolls + 1));
    for (; stop != ball; stop = rest.neighbour(stop, opposite(direction)))
      rest.set_empty(stop, true);
  }
  return best;
}

}  // namespace

int brute_force_from(Board board, Cell start) {
  board.set_empty(start, false);
  return fewest_rolls(board, start, size_of(board.empty_cells()), 0);
}

int brute_force(const Board& board) {
  int best = -1;
  for (const Cell start : board.empty_cells()) best = better(best, brute_force_from(board, start));
  return best;
}

}  // namespace game::testing
