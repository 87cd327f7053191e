#pragma once

#include "io/write/svg_elements.hpp"
#include "puzzle/result.hpp"

namespace game {

// Draws a large board, scaled to fit a screen and sharp at any zoom. Rows and columns are labelled,
// and the marks keep their size. The rolls have no numbers, which would hide the route, and there
// is no moving ball, which could take days to finish.
svg::Figure svg_overview(const Board& board, const Result& result,
                         const std::vector<Position>& starts);
// Draws a large board without its answer, and with lines between the cells.
svg::Figure svg_unsolved_overview(const Board& board);

}  // namespace game
