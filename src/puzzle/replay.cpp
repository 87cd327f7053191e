#include "puzzle/replay.hpp"

namespace game {
namespace {

// Rolls the ball, takes the cells that it covers out of `rest`, and returns where it stops.
Cell roll_over(Board& rest, Cell ball, Direction move) {
  while (rest.is_empty(rest.neighbour(ball, move))) {
    ball = rest.neighbour(ball, move);
    rest.set_empty(ball, false);
  }
  return ball;
}

}  // namespace

Replay replay(const Board& board, const Route& route) {
  if (!board.contains(route.start)) return {Verdict::start_off_board, {}, {}};
  Cell ball = board.cell_at(route.start);
  if (!board.is_empty(ball)) return {Verdict::start_on_obstacle, {}, {}};

  Replay played{Verdict::wins, {route.start}, {}};
  Board rest = board;
  rest.set_empty(ball, false);
  for (const Direction move : route.moves) {
    if (!rest.is_empty(rest.neighbour(ball, move))) {
      played.verdict = Verdict::blocked_roll;
      break;
    }
    ball = roll_over(rest, ball, move);
    played.stops.push_back(board.position_of(ball));
  }
  for (const Cell cell : rest.empty_cells()) played.cells_left.push_back(board.position_of(cell));
  if (played.verdict == Verdict::wins && !played.cells_left.empty()) {
    played.verdict = Verdict::cells_left;
  }
  return played;
}

Route with_forced_rolls(const Board& board, const Route& choices) {
  if (!board.contains(choices.start)) return choices;
  Route route{choices.start, {}};
  Board rest = board;
  Cell ball = board.cell_at(choices.start);
  rest.set_empty(ball, false);
  for (Direction move : choices.moves) {
    route.moves.push_back(move);
    if (!rest.is_empty(rest.neighbour(ball, move))) break;
    for (ball = roll_over(rest, ball, move); rest.count_empty_neighbours(ball) == 1;
         ball = roll_over(rest, ball, move)) {
      move = rest.is_empty(rest.neighbour(ball, left_of(move))) ? left_of(move) : right_of(move);
      route.moves.push_back(move);
    }
  }
  return route;
}

}  // namespace game
