#pragma once

#include "io/write/svg_elements.hpp"
#include "puzzle/result.hpp"

namespace game {

// A large board, scaled to fit a screen and sharp at any zoom. Rows and columns are labelled, and
// the marks keep their size. Numbers on the rolls would be clutter, and a ball would take days.
svg::Figure svg_overview(const Board& board, const Result& result,
                         const std::vector<Position>& starts);
// With lines between the cells.
svg::Figure svg_unsolved_overview(const Board& board);

}  // namespace game
