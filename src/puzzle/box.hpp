#pragma once

#include "puzzle/board.hpp"

namespace game {

// A rectangle of cells, from its top left to its bottom right.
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

}  // namespace game
