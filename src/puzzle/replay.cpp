#include "puzzle/replay.hpp"

namespace game {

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
    while (rest.is_empty(rest.neighbour(ball, move))) {
      ball = rest.neighbour(ball, move);
      rest.set_empty(ball, false);
    }
    played.stops.push_back(board.position_of(ball));
  }
  for (const Cell cell : rest.empty_cells()) played.cells_left.push_back(board.position_of(cell));
  if (played.verdict == Verdict::wins && !played.cells_left.empty()) {
    played.verdict = Verdict::cells_left;
  }
  return played;
}

}  // namespace game
