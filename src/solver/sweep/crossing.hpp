#pragma once

#include <cstdint>

#include "solver/sweep/diagram.hpp"
#include "solver/sweep/numbering.hpp"

namespace game {

// Takes the words on one side of a row to the words on its other side.
//
// Read a word from left to right, and lay a tile on each letter. What can still happen depends only
// on the node that the diagram has reached and on the carry. That pair is a state, and all the
// words that come to a state share the work from there on.
//
//     column            1            2            3
//     states       (root, 0) --> (n, c) ----> (end, 0)       each arrow is a move: a tile
//                            \-> (m, d) --/                  that fits an arc of the node
//
// A first pass goes from left to right, and finds the states and the moves between them. A second
// goes from right to left, and gives each state the set of words that its moves can write. Where
// two moves write the same letter, their sets are united.
//
// With a filter, only the words that are in the filter are written. A state then has a node of the
// filter too, so a word that is not wanted is dropped at its first wrong letter.
class Crossing {
 public:
  struct Plan {
    int row;
    Heading heading;
    const Cut* from;
    Cut* to;
    // These sets have a bit for each EndpointSet. They say which roots of `to` are to be
    // made, and which of those are to be filtered.
    unsigned wanted;
    unsigned filtered;
    const Cut* filter;
  };

  Crossing(const Board& board, Tiles& tiles, const Plan& plan, std::int64_t most_bytes);

  // Does one column of one pass. True once the row is crossed. Throws std::bad_alloc if the
  // row needs more memory than it was given.
  bool advance();
  std::int64_t steps() const { return steps_ + builder_.steps(); }

 private:
  struct State {
    int node;
    // This is no_words if the state has no filter.
    int filter;
    unsigned carry;
    // The rest of the row must have exactly these endpoints.
    unsigned owed;
  };
  struct Move {
    int to;
    std::uint16_t cost;
    std::uint8_t letter;
  };
  // The moves are in the order of their states.
  struct Column {
    Table<int, std::uint16_t> moves_of_state;
    Table<int, Move> moves;
  };
  // A state of the first column stands for the words with some endpoints above them.
  struct Root {
    unsigned above;
    int state;
    int cost;
  };

  int number_of(const State& state);
  void find_moves();
  void build_words();
  void finish();
  std::int64_t bytes() const;

  const Board& board_;
  Tiles& tiles_;
  Plan plan_;
  Table<int, Root> roots_;
  // The first pass adds a column at a time, and the second takes one off.
  Table<int, Column> columns_;
  int all_states_ = 0;
  bool has_all_moves_ = false;
  // These are the states before the next column.
  Numbering states_;
  // In the second pass, these are the words of the states after the last column.
  Table<int, Arc> words_;
  DiagramBuilder builder_{0, 0};
  std::int64_t most_bytes_;
  std::int64_t steps_ = 0;
};

}  // namespace game
