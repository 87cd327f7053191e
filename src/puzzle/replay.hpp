#pragma once

#include <vector>

#include "puzzle/route.hpp"

namespace game {

enum class Verdict { wins, start_off_board, start_on_obstacle, blocked_roll, cells_left };

struct Replay {
  Verdict verdict = Verdict::wins;
  // The start, and then the cell where each legal roll stopped. If a roll was blocked, its number,
  // counted from 1, is stops.size().
  std::vector<Position> stops;
  // The empty cells that the ball did not cover, row by row.
  std::vector<Position> cells_left;
};

// Plays a route by the plain rules. It shares no code with the searches, so it is an independent
// check of the routes that they find.
Replay replay(const Board& board, const Route& route);

// Expands Mortal Coil's short form of a route, which lists the first roll and then only the rolls
// where the ball has a choice. The expansion ends with the first choice that is illegal, so that
// replay() can report it.
Route with_forced_rolls(const Board& board, const Route& choices);

}  // namespace game
