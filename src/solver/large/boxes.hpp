#pragma once

#include <algorithm>

#include "puzzle/box.hpp"

namespace game {

// Gives the cells that lie in both boxes. If there are none, its height or width is under 1.
inline Box overlap(Box a, Box b) {
  return {{std::max(a.first.row, b.first.row), std::max(a.first.column, b.first.column)},
          {std::min(a.last.row, b.last.row), std::min(a.last.column, b.last.column)}};
}

inline bool meet(Box a, Box b) { return overlap(a, b).height() > 0 && overlap(a, b).width() > 0; }

// Widens the box on every side, but not beyond the board.
inline Box with_margin(Box box, int margin, const Board& board) {
  return overlap(Box::whole(board), {{box.first.row - margin, box.first.column - margin},
                                     {box.last.row + margin, box.last.column + margin}});
}

// Visits the places of the box row by row.
template <typename Visit>
void for_each_place(Box box, Visit visit) {
  for (int row = box.first.row; row <= box.last.row; ++row) {
    for (int column = box.first.column; column <= box.last.column; ++column)
      visit(Position{row, column});
  }
}

}  // namespace game
