#pragma once

#include <algorithm>

#include "puzzle/board.hpp"

namespace game {

// A rectangle of cells, given by its top left cell and its bottom right cell.
struct Box {
  Position first;
  Position last;

  static Box whole(const Board& board) { return {{1, 1}, {board.height(), board.width()}}; }

  int height() const { return last.row - first.row + 1; }
  int width() const { return last.column - first.column + 1; }
  bool contains(Position place) const {
    return place.row >= first.row && place.row <= last.row && place.column >= first.column &&
           place.column <= last.column;
  }
};

// The smallest box that holds both of these boxes.
inline Box hull(Box a, Box b) {
  return {{std::min(a.first.row, b.first.row), std::min(a.first.column, b.first.column)},
          {std::max(a.last.row, b.last.row), std::max(a.last.column, b.last.column)}};
}

}  // namespace game
