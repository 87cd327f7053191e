#pragma once

#include <algorithm>

#include "puzzle/result.hpp"

// The choices that the text drawing and the SVG picture share.
namespace game {

// A large board has too many cells to count by eye, so its rows and columns are labelled.
inline bool is_large(const Board& board) { return std::max(board.height(), board.width()) > 40; }

// The best route, or else the rolls that --from gave. If there is neither, the route has no start.
inline const Route& route_to_show(const Result& result) {
  return result.has_route ? result.route : result.opening;
}

// The letter for the last cell of that route: E for the end of a win, B for the ball in a lost
// game.
inline char last_mark(const Result& result) { return result.has_route ? 'E' : 'B'; }

}  // namespace game
