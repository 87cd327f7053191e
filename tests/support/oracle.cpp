#include "support/oracle.hpp"

#include <vector>

namespace game::testing {
namespace {

// NOLINTNEXTLINE(misc-no-recursion)
void extend(Board& rest, Cell ball, int cells_left, Route& route, std::vector<Route>& found) {
  if (cells_left == 0) return found.push_back(route);
  for (const Direction direction : all_directions) {
    Cell stop = ball;
    int covered = 0;
    for (; rest.is_empty(rest.neighbour(stop, direction)); ++covered) {
      stop = rest.neighbour(stop, direction);
      rest.set_empty(stop, false);
    }
    if (covered == 0) continue;
    route.moves.push_back(direction);
    extend(rest, stop, cells_left - covered, route, found);
    route.moves.pop_back();
    for (; stop != ball; stop = rest.neighbour(stop, opposite(direction)))
      rest.set_empty(stop, true);
  }
}

std::vector<Route> routes_from(const Board& board, const std::vector<Cell>& starts) {
  std::vector<Route> found;
  for (const Cell start : starts) {
    Route route{board.position_of(start), {}};
    Board rest = board;
    rest.set_empty(start, false);
    extend(rest, start, rest.count_empty_cells(), route, found);
  }
  return found;
}

int fewest_rolls(const std::vector<Route>& routes) {
  int best = -1;
  for (const Route& route : routes) best = best < 0 || route.rolls() < best ? route.rolls() : best;
  return best;
}

}  // namespace

std::vector<Route> every_route(const Board& board) {
  return routes_from(board, board.empty_cells());
}

int brute_force_from(const Board& board, Cell start) {
  return fewest_rolls(routes_from(board, {start}));
}

int brute_force(const Board& board) { return fewest_rolls(every_route(board)); }

}  // namespace game::testing
