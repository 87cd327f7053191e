#pragma once

#include <array>
#include <cstdint>

#include "puzzle/board.hpp"
#include "solver/model/cell_rule.hpp"
#include "solver/prunings.hpp"
#include "solver/sweep/small_face.hpp"

namespace game {

// A cut runs between two rows. A word describes it with one letter for each column, which holds all
// that the rules on one side need to know of the other side. A cell is a tile: it reads the letter
// above it and a carry from its left, and writes the letter below it and a carry to its right.
//
//                 letter
//                   |           A letter has the value of the edge that crosses the cut, and a note
//        carry -- cell -- carry     on the face to the left of that edge.
//                   |           A carry has the value of the edge between two cells, and notes on
//                 letter            the faces above and below that edge.
//
// The tiles of a cell are the ways to meet the cell rule there and to keep the notes true. So a
// row of matching tiles takes the word above it to the word below it.
//
// The note on most faces counts the switches of time that the face has had so far, which must come
// to exactly 2 (see model/face_rule.hpp, and count_switches() in tiles.cpp). Two kinds of face are
// different. Blocks and lone pillars have the notes of small_face.hpp. The outer face has no note:
// by Euler's formula it has 2 switches if all the other faces have.
//
// In a letter or a carry, the two lowest bits are the edge. They are 0 where there is no edge.
enum EdgeBit : unsigned {
  // Time runs upwards or to the left along the edge.
  runs_back = 1,
  is_gap = 2
};
constexpr int letters_in_all = 32;
constexpr int carries_in_all = 1024;

// A set of endpoints is a sum of these.
enum EndpointSet : unsigned { no_endpoint, only_start, only_end, both_endpoints };

// A sweep goes down or up. The upward sweep reads the letter below a cell and writes the one above.
enum class Heading { down, up };

// This is what a tile writes.
struct Tile {
  std::uint16_t carry;
  std::uint8_t letter;
  // This is no_endpoint, only_start or only_end.
  std::uint8_t endpoint;
  bool is_stop;
};

// Holds the tiles of one cell for one heading, sorted by what they read.
class TileSet {
 public:
  struct Range {
    const Tile* begin() const { return first; }
    const Tile* end() const { return last; }
    const Tile* first;
    const Tile* last;
  };

  TileSet() = default;
  TileSet(const Table<int, Pack>& sketches, Heading heading);

  Range reading(unsigned carry, int letter) const {
    const int key = first_key_[carry] + letter;
    return {tiles_.begin() + first_tile_[key], tiles_.begin() + first_tile_[key + 1]};
  }

 private:
  // Few carries have any tile, so only those get keys of their own. The rest share the first keys.
  std::array<std::uint16_t, carries_in_all> first_key_{};
  Table<int, std::uint16_t> first_tile_;
  Table<int, Tile> tiles_;
};

// Makes the tiles of a board as they are asked for. Cells with the same surroundings share them.
class Tiles {
 public:
  Tiles(const Board& board, Table<Cell, unsigned> allowed_endpoints, const Prunings& prunings);

  // The result is valid until the next call for a cell that has not been asked for.
  const TileSet& of(Cell cell, Heading heading) {
    if (kind_of_[cell] == unknown_kind) kind_of_[cell] = find_kind(cell);
    return sets_[2 * kind_of_[cell] + (heading == Heading::down ? 0 : 1)];
  }
  // A tile with an endpoint may be laid only on a cell where that is allowed.
  unsigned endpoints_allowed_on(Cell cell) const { return allowed_endpoints_[cell]; }
  std::int64_t steps() const { return steps_; }

 private:
  // This says what lies at a corner, where four places of the grid meet. A pillar's face has four
  // corners, which are numbered from `pillar` on in reading order.
  enum Face : int { unnoted, counted, block, pillar };
  enum : int { unknown_kind = -1 };

  void find_outside();
  int face_at_top_left_of(Cell cell) const;
  int find_kind(Cell cell);
  void add_small_face(Table<int, Pack>& sketches, int face, int corner) const;

  const Board& board_;
  bool uses_faces_;
  bool uses_small_faces_;
  CellRule cell_rule_{0, uses_faces_};
  FaceRule face_rule_{true};
  SmallFace block_{face_rule_, 1};
  SmallFace pillar_{face_rule_, 2};
  // These obstacles touch the border, perhaps through others and perhaps only at their corners.
  Table<Cell, Flag> is_outside_;
  Table<Cell, unsigned> allowed_endpoints_;
  Table<Cell, int> kind_of_;
  Table<int, int> surroundings_of_kind_;
  Table<int, TileSet> sets_;
  std::int64_t steps_;
};

}  // namespace game
