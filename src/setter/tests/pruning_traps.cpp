#include "setter/tests/pruning_traps.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <new>
#include <utility>
#include <vector>

#include "puzzle/colours.hpp"
#include "setter/boards/random_boards.hpp"
#include "solver/count.hpp"

namespace game {
namespace {

// A moment after a roll at which the ball can turn either way. Even a program that prunes only now
// and then prunes there.
struct Fork {
  // The cells that are still to be covered.
  Board rest;
  Cell ball;
  // The route's next move, and how many it has made before.
  Direction move;
  int rolls;

  // The number of ways on from the ball's neighbour on this side.
  int ways_on(Direction side) const {
    return rest.count_empty_neighbours(rest.neighbour(ball, side));
  }
};

// A shortest route, with the facts about it and its board that the demands below ask for.
struct Play {
  Play(const Board& whole, const std::vector<Route>& all, const Route& shortest)
      : board(whole), routes(all), route(shortest), start(whole.cell_at(route.start)), end(start) {
    Board rest = board;
    rest.set_empty(start, false);
    int rolls = 0;
    for (const Direction move : route.moves) {
      if (rolls > 0 && rest.count_empty_neighbours(end) == 2)
        forks.push_back({rest, end, move, rolls});
      for (++rolls; rest.is_empty(rest.neighbour(end, move)); rest.set_empty(end, false))
        end = rest.neighbour(end, move);
    }
  }

  bool has_fork(const std::function<bool(const Fork&)>& is_wanted) const {
    return std::any_of(forks.begin(), forks.end(), is_wanted);
  }
  bool has_route(const std::function<bool(const Route&)>& is_wanted) const {
    return std::any_of(routes.begin(), routes.end(), is_wanted);
  }

  const Board& board;
  // Every winning route of the board.
  const std::vector<Route>& routes;
  const Route& route;
  Cell start;
  Cell end;
  std::vector<Fork> forks;
};

// Something that must be true of every shortest route of a trap.
using Demand = std::function<bool(const Play&)>;

// THE START. Most of these mistakes come from believing that a route can be played backwards.

Demand has_dead_ends(int count) {
  return [=](const Play& play) {
    const std::vector<Cell> cells = play.board.empty_cells();
    return count == std::count_if(cells.begin(), cells.end(), [&](Cell cell) {
             return play.board.count_empty_neighbours(cell) == 1;
           });
  };
}

bool starts_at_a_dead_end(const Play& play) {
  return play.board.count_empty_neighbours(play.start) == 1;
}

bool starts_in_the_open(const Play& play) {
  return play.board.count_empty_neighbours(play.start) == 4;
}

// The route starts in the top left quarter, and ends below and to the right of its start. With -1
// as the sign, it runs the other way. The two together catch a program that tries only one of two
// dead ends, or only the starts in one half of the board.
Demand runs_across(int sign) {
  return [=](const Play& play) {
    const Position start = play.route.start;
    const Position end = play.board.position_of(play.end);
    return sign * (end.row - start.row) > 0 && sign * (end.column - start.column) > 0 &&
           sign * (play.board.height() + 1 - 2 * start.row) > 0 &&
           sign * (play.board.width() + 1 - 2 * start.column) > 0;
  };
}

// COLOURS. Either colour may have the extra cell, and in a tie the start may have either.

constexpr int dark = 0;
constexpr int light = 1;

Demand has_colours(int dark_surplus, int start_colour) {
  return [=](const Play& play) {
    return Colours(play.board).surplus() == dark_surplus &&
           play.board.colour(play.start) == start_colour;
  };
}

// A program may break a tie by the colour of the first or the last empty cell.
bool has_dark_outer_cells(const Play& play) {
  const std::vector<Cell> cells = play.board.empty_cells();
  return play.board.colour(cells.front()) == dark && play.board.colour(cells.back()) == dark;
}

// Catches a program that colours a cell by its number, which gives stripes if the width is even.
bool has_unequal_stripes(const Play& play) {
  int surplus = 0;
  for (const Cell cell : play.board.empty_cells())
    surplus += play.board.position_of(cell).column % 2 == 0 ? 1 : -1;
  return std::abs(surplus) > 1;
}

// DEAD ENDS. At any fork of a route that ends in a dead end, a program is caught if it allows no
// dead end at all, or expects the wrong colour there.

bool has_a_fork(const Play& play) { return !play.forks.empty(); }

// Catches a program that forgets that the ball's cell is a way in. It takes the next cell for a
// dead end, which is both a second one and of the wrong colour.
bool seems_to_meet_a_dead_end(const Play& play) {
  return play.has_fork([&](const Fork& fork) {
    return fork.ways_on(fork.move) == 1 && fork.rest.count_empty_neighbours(play.end) == 1 &&
           play.board.colour(fork.ball) == play.board.colour(play.end);
  });
}

// Catches a program that thinks a neighbour with one way on must be entered at once. The ball may
// pass it by, if the route ends there.
bool passes_a_narrow_cell(const Play& play) {
  return play.has_fork([](const Fork& fork) {
    return fork.ways_on(opposite(fork.move)) == 1 && fork.ways_on(fork.move) > 1;
  });
}

// SPLITS.

// Catches a program that saves the flood fill by taking every fork for a split, or every fork at
// the edge of the board. The two ways can still meet behind the start.
bool forks_at_the_edge(const Play& play) {
  return play.has_fork([&](const Fork& fork) {
    const Position ball = play.board.position_of(fork.ball);
    return ball.row == 1 || ball.row == play.board.height() || ball.column == 1 ||
           ball.column == play.board.width();
  });
}

// THE BEST ROUTE SO FAR. The first two of these assume that the starts are tried row by row.

// Catches a program that stops at the first start that wins, and one that also cuts a branch that
// would beat the best route by just one roll.
bool improves_by_one(const Play& play) {
  const auto comes_earlier_with = [&](int more_rolls) {
    return play.has_route([&](const Route& other) {
      return other.rolls() == play.route.rolls() + more_rolls &&
             play.board.cell_at(other.start) < play.start;
    });
  };
  // With a route of two rolls too many in hand, the second program would accept the shortest.
  return comes_earlier_with(1) && !comes_earlier_with(2);
}

// Catches a program that keeps only the result of the last start that wins.
bool has_a_later_start(const Play& play) {
  return play.has_route(
      [&](const Route& other) { return play.board.cell_at(other.start) > play.start; });
}

// Catches a program that leaves a start at its first win, if it tries this move before the opposite
// one. No other start wins, so no earlier route can cut the longer one off.
Demand wins_slowly_by(Direction move) {
  return [=](const Play& play) {
    const auto leaves_at = [&](const Fork& fork) {
      return fork.move == opposite(move) && play.has_route([&](const Route& other) {
        const auto turn = other.moves.begin() + std::min(fork.rolls, other.rolls() - 1);
        return other.rolls() > play.route.rolls() && *turn == move &&
               std::equal(other.moves.begin(), turn, play.route.moves.begin());
      });
    };
    return play.has_fork(leaves_at) &&
           !play.has_route([&](const Route& other) { return !(other.start == play.route.start); });
  };
}

struct Recipe {
  int height;
  int width;
  std::vector<Demand> demands;
};

// Each colour starts a tie on a board with fewer than two dead ends, because a program may rightly
// start at the dead ends if there are two, and look at the colours only otherwise. The demands are
// grouped so that a board that meets them is found within about a second.
const std::array<Recipe, kinds_of_trap>& recipes() {
  static const std::array<Recipe, kinds_of_trap> all{{
      {6,
       8,
       {has_dead_ends(0), starts_in_the_open, has_colours(0, light), has_dark_outer_cells,
        improves_by_one}},
      {8,
       6,
       {has_dead_ends(1), std::not_fn(starts_at_a_dead_end), has_colours(0, dark),
        has_dark_outer_cells, has_a_fork, has_a_later_start, has_unequal_stripes}},
      // The area is odd, so a program that counts the obstacles too finds more dark cells.
      {9,
       7,
       {has_dead_ends(1), std::not_fn(starts_at_a_dead_end), has_colours(-1, light),
        forks_at_the_edge, improves_by_one}},
      {5, 7, {has_dead_ends(2), runs_across(1), has_colours(1, dark), seems_to_meet_a_dead_end}},
      {6, 7, {has_dead_ends(2), runs_across(-1), has_colours(0, light)}},
      {6,
       7,
       {has_dead_ends(1), starts_at_a_dead_end, wins_slowly_by(Direction::left),
        passes_a_narrow_cell}},
      {7, 6, {has_dead_ends(1), starts_at_a_dead_end, wins_slowly_by(Direction::right)}},
  }};
  return all;
}

// The number of demands that every shortest route meets, or -1 if no route wins.
int count_met(const Board& board, const std::vector<Demand>& demands) {
  std::vector<Route> routes;
  Counting counting;
  counting.on_route = [&](const Route& route) { routes.push_back(route); };
  const Counted found = count_routes(board, {}, counting);
  // A missing route would give the seed other boards.
  if (found.result.out_of_memory) throw std::bad_alloc();
  if (routes.empty()) return -1;
  std::vector<Play> plays;
  for (const Route& route : routes) {
    if (route.rolls() == found.result.route.rolls()) plays.emplace_back(board, routes, route);
  }
  return static_cast<int>(std::count_if(demands.begin(), demands.end(), [&](const Demand& demand) {
    return std::all_of(plays.begin(), plays.end(), demand);
  }));
}

// Turns one or two empty cells into obstacles, or the reverse.
Board changed_a_little(Board board, Random& random) {
  for (int changes = random.between(1, 2); changes > 0; --changes) {
    const int row = random.between(1, board.height());
    const Cell cell = board.cell_at({row, random.between(1, board.width())});
    board.set_empty(cell, !board.is_empty(cell));
  }
  return board;
}

}  // namespace

// This is hill climbing. It keeps each small change after which no fewer demands are met, and
// begins again with a new board if that leads nowhere.
Board pruning_trap(int kind, Random& random) {
  constexpr int changes_before_a_new_board = 1500;
  const auto& [height, width, demands] = recipes().at(static_cast<std::size_t>(kind));
  while (true) {
    Board board = with_a_route(height, width, random);
    int met = -1;
    for (int tried = 0; tried < changes_before_a_new_board; ++tried) {
      Board other = changed_a_little(board, random);
      if (4 * other.count_empty_cells() < 3 * height * width || !Colours(other).allow_a_route())
        continue;
      const int other_met = count_met(other, demands);
      if (other_met == size_of(demands)) return other;
      if (other_met < std::max(met, 0)) continue;
      board = std::move(other);
      met = other_met;
    }
  }
}

}  // namespace game
