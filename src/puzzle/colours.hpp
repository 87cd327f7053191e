#pragma once

#include "puzzle/board.hpp"

namespace game {

// Each step changes the chessboard colour. So a route over equally many cells of both colours ends
// on opposite colours, a route with one more of a colour starts and ends on it, and no route has
// two more.
class Colours {
 public:
  explicit Colours(const Board& board) {
    for (const Cell cell : board.empty_cells()) surplus_ += board.colour(cell) == 0 ? 1 : -1;
  }

  // How many more empty cells have colour 0 than colour 1.
  int surplus() const { return surplus_; }
  bool balanced() const { return surplus_ == 0; }
  bool allow_a_route() const { return surplus_ >= -1 && surplus_ <= 1; }
  int commoner() const { return surplus_ >= 0 ? 0 : 1; }
  bool may_start_or_end_on(int colour) const { return balanced() || colour == commoner(); }
  int end_colour(int start_colour) const { return balanced() ? 1 - start_colour : start_colour; }

 private:
  int surplus_ = 0;
};

}  // namespace game
