#pragma once

#include <string>

#include "puzzle/result.hpp"

namespace game {

struct DrawingStyle {
  bool ascii = false;
  bool colour = false;
};

// The board as text, two columns to a cell, with the route from S to E, or with a ! on each cell
// that shows why no route wins. The other `starts` get an s, or an e where the route ends on one.
std::string drawing(const Board& board, const Result& result, DrawingStyle style,
                    const std::vector<Position>& starts = {});
// In columns of a terminal.
int drawing_width(const Board& board);

}  // namespace game
