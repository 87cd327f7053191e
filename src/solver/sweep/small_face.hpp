#pragma once

#include <array>

#include "solver/model/face_rule.hpp"
#include "solver/sweep/sketch.hpp"

namespace game {

// The notes on a 2x2 block, or on the ring round a lone pillar. On other faces the sweep only
// counts the switches of time. On these two it applies the whole face rule, because the rule of
// stepped sides removes most of the candidates in which time runs in a cycle.
//
//      a - b - c
//      |       |     A cut crosses two edges of the face, and the word has their values. The note
//     - - - - - -    on the face stands in the letter of the right one. It names the set of ways
//      d   *   e     in which the edges below the cut can still be filled.
//      |       |
//      f - g - h
//
// Two fillings of the upper edges that leave the same set get the same note, so the diagrams can
// share what follows them. No rule is broken by that, as either can go on in all the same ways.
//
// Along a row, the carry takes the values that the row has met so far to the face's last cell. So
// cell e learns both edges of d, and cell h learns both edges of f. That cell reads the note above
// it, and writes the note below it.
class SmallFace {
 public:
  // The side is counted in edges: it is 1 for a block, and 2 for a pillar.
  SmallFace(const FaceRule& rule, int side);

  // Lists what the legal fillings look like from one cell, as sketches with only the edges and the
  // notes of this face. Row 0 and column 0 are those of cell a.
  const Table<int, Pack>& views_from(int row, int column) const {
    return views_[cell_at(row, column)];
  }

 private:
  static std::size_t cell_at(int row, int column) {
    return 3 * static_cast<std::size_t>(row) + static_cast<std::size_t>(column);
  }

  // These give an edge's slot in the face rule's pack, which goes clockwise from cell a.
  int edge_right_of(int row, int column) const {
    return row == 0 ? column : 3 * side_ - 1 - column;
  }
  int edge_below(int row, int column) const {
    return column == 0 ? 4 * side_ - 1 - row : side_ + row;
  }

  void add_notes_under(int row);
  Pack view_of(Pack filling, int row, int column) const;
  Values carried_note(Pack filling, int cut, int row, int from_column) const;

  int side_;
  // After its edges, a filling has a slot for its note at each cut.
  Table<int, Pack> fillings_;
  std::array<Table<int, Pack>, 9> views_;
};

}  // namespace game
