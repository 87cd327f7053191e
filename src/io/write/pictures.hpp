#pragma once

#include <algorithm>

#include "puzzle/result.hpp"

// What the drawing and the picture agree on.
namespace game {

// Beyond this, nobody counts cells by eye, so rows and columns are labelled.
inline bool is_large(const Board& board) { return std::max(board.height(), board.width()) > 40; }

// The best route, or else the rolls that were played. It may have no start.
inline const Route& route_to_show(const Result& result) {
  return result.has_route ? result.route : result.opening;
}

// For its last cell: the end, or the ball.
inline char last_mark(const Result& result) { return result.has_route ? 'E' : 'B'; }

}  // namespace game
