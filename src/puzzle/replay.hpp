#pragma once

#include <vector>

#include "puzzle/route.hpp"

namespace game {

enum class Verdict { wins, start_off_board, start_on_obstacle, blocked_roll, cells_left };

struct Replay {
  Verdict verdict = Verdict::wins;
  // The start, then where each legal roll stopped. A blocked roll is number stops.size().
  std::vector<Position> stops;
  // The empty cells that the ball did not cover, row by row.
  std::vector<Position> cells_left;
};

// Plays a route by the plain rules. It shares no code with the searches, so it can vouch for them.
Replay replay(const Board& board, const Route& route);

// Puts in the rolls that a list of choices leaves out: each, after the first, where the ball has
// one way to go. It stops at a choice that is illegal, and keeps that for replay() to find.
Route with_forced_rolls(const Board& board, const Route& choices);

}  // namespace game
