#pragma once

#include "puzzle/board.hpp"

namespace game {

// Colour the board like a chessboard. Each step of the ball changes the colour, so the cells of a
// route alternate. If both colours have equally many empty cells, a route starts on one and ends on
// the other. If one colour has one cell more, a route starts and ends on that colour. If it has two
// or more extra, there is no route.
class Colours {
 public:
  explicit Colours(const Board& board) {
    for (const Cell cell : board.empty_cells()) surplus_ += board.colour(cell) == 0 ? 1 : -1;
  }

  // How many more empty cells have colour 0 than colour 1.
  int surplus() const { return surplus_; }
  bool balanced() const { return surplus_ == 0; }
  bool allow_a_route() const { return surplus_ >= -1 && surplus_ <= 1; }
  // The colour that has more empty cells, or 0 if they have equally many.
  int commoner() const { return surplus_ >= 0 ? 0 : 1; }
  bool may_start_or_end_on(int colour) const { return balanced() || colour == commoner(); }
  int end_colour(int start_colour) const { return balanced() ? 1 - start_colour : start_colour; }

 private:
  int surplus_ = 0;
};

}  // namespace game
