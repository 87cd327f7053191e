#pragma once

#include "puzzle/board.hpp"
#include "sat/literal.hpp"

namespace game {

// The questions that describe a route, which is a Hamiltonian path of the empty cells that turns
// only where it must.
//
// Each place of the grid has three variables: one about the cell, one about the edge to its right,
// and one about the edge below it. So a rule is the same everywhere, shifted.
class Variables {
 public:
  enum Kind : int { of_cell, of_right_edge, of_lower_edge, per_cell };

  // What an edge can be. Time runs along it forwards, which is right or down, or backwards. The
  // ball steps across it, or else there is a gap in time between its two cells. Steps come first,
  // as deciding on one settles far more than deciding on a gap.
  enum : Values {
    step_forwards = 1,
    step_backwards = 2,
    gap_forwards = 4,
    gap_backwards = 8,
    forwards = step_forwards | gap_forwards,
    a_step = step_forwards | step_backwards,
    a_gap = gap_forwards | gap_backwards
  };
  // Which endpoints a cell has, or a region (see endpoints.hpp). No cell has both.
  enum : Values {
    neither = 1,
    start_alone = 2,
    end_alone = 4,
    both = 8,
    the_start = start_alone | both,
    the_end = end_alone | both
  };

  explicit Variables(const Board& board) : row_(board.offset(Direction::down)) {}

  static int count(const Board& board) { return board.grid_size() * per_cell; }
  static Kind kind_of(Variable variable) {
    return static_cast<Kind>(static_cast<unsigned>(variable) % per_cell);
  }
  // The cell that the variable is about, or the upper or left one of its edge.
  static Cell cell_of(Variable variable) {
    return static_cast<Cell>(static_cast<unsigned>(variable) / per_cell);
  }
  static Variable of(Cell cell) { return static_cast<Variable>(index_of(cell) * per_cell); }
  Variable edge(Cell cell, Direction side) const {
    const bool vertical = side == Direction::up || side == Direction::down;
    const Cell owner = is_forward(side) ? cell : cell + (vertical ? -row_ : -1);
    return of(owner) + (vertical ? of_lower_edge : of_right_edge);
  }

  static Literal starts(Cell cell) { return literal_of(of(cell), the_start); }
  static Literal ends(Cell cell) { return literal_of(of(cell), the_end); }
  static Literal is_endpoint(Cell cell) { return ~literal_of(of(cell), neither); }

  // The neighbour on this side is covered later than the cell.
  Literal later(Cell cell, Direction side) const {
    const Literal runs_forwards = literal_of(edge(cell, side), forwards);
    return is_forward(side) ? runs_forwards : ~runs_forwards;
  }
  Literal steps_out(Cell cell, Direction side) const {
    return literal_of(edge(cell, side), is_forward(side) ? step_forwards : step_backwards);
  }
  Literal steps_in(Cell cell, Direction side) const {
    return literal_of(edge(cell, side), is_forward(side) ? step_backwards : step_forwards);
  }
  // The ball steps across this side, one way or the other.
  Literal crosses(Cell cell, Direction side) const { return literal_of(edge(cell, side), a_step); }

 private:
  static bool is_forward(Direction side) {
    return side == Direction::right || side == Direction::down;
  }

  int row_;
};

}  // namespace game
