#pragma once

#include <string>

#include "puzzle/result.hpp"

namespace game {

struct DrawingStyle {
  bool ascii = false;
  bool colour = false;
};

// Draws the board as text, two columns to a cell. The route runs from S to E. If no route wins,
// each cell that shows why has a !. Each of the other `starts` has an s, or an e if the route ends
// there.
std::string drawing(const Board& board, const Result& result, DrawingStyle style,
                    const std::vector<Position>& starts = {});
// The number of terminal columns that the drawing needs.
int drawing_width(const Board& board);

}  // namespace game
