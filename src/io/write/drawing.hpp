#pragma once

#include <string>

#include "puzzle/result.hpp"

namespace game {

struct DrawingStyle {
  bool ascii = false;
  bool colour = false;
};

// The board as text, two columns to a cell, with the route from S to E, or with a ! on each cell
// that shows why no route wins.
std::string drawing(const Board& board, const Result& result, DrawingStyle style);
// In columns of a terminal.
int drawing_width(const Board& board);

}  // namespace game
