#pragma once

#include "puzzle/board.hpp"
#include "sat/assignment.hpp"

namespace game {

// How much a conflict counts towards deciding a step or an endpoint. Others are weighed by it.
constexpr int usual_weight = 4;

// The yes-or-no questions that describe a route, as literals. A route is a Hamiltonian path of
// the empty cells that turns only where it must.
//
// Each place of the grid has three groups of four variables: one about the cell, one about the edge
// to its right, and one about the edge below it. So a rule is the same clause everywhere, shifted.
class Variables {
 public:
  enum Group : int { of_cell, of_right_edge, of_lower_edge, groups_per_cell };

  explicit Variables(const Board& board) : row_(board.offset(Direction::down)) {}

  static int count(const Board& board) {
    return board.grid_size() * groups_per_cell * variables_per_group;
  }
  // The cell that the literal is about, or the upper or left one of its edge.
  static Cell cell_of(Literal literal) {
    return static_cast<Cell>(group_of(literal) / groups_per_cell);
  }
  static int cell_group(Cell cell) { return index_of(cell) * groups_per_cell; }
  int edge_group(Cell cell, Direction side) const {
    const bool vertical = side == Direction::up || side == Direction::down;
    const Cell owner = is_forward(side) ? cell : cell + (vertical ? -row_ : -1);
    return cell_group(owner) + (vertical ? of_lower_edge : of_right_edge);
  }

  // An endpoint is the start or the end. The group is that of a cell, or of a region (see
  // endpoints.hpp).
  static Literal starts_in(int group) { return literal(group, 0); }
  static Literal ends_in(int group) { return literal(group, 1); }
  static Literal endpoint_in(int group) { return literal(group, 2); }
  static Literal starts(Cell cell) { return starts_in(cell_group(cell)); }
  static Literal ends(Cell cell) { return ends_in(cell_group(cell)); }
  static Literal is_endpoint(Cell cell) { return endpoint_in(cell_group(cell)); }

  // The neighbour on this side is covered later than the cell.
  Literal later(Cell cell, Direction side) const {
    const Literal forward = literal(edge_group(cell, side), 0);
    return is_forward(side) ? forward : ~forward;
  }
  Literal steps_out(Cell cell, Direction side) const {
    return literal(edge_group(cell, side), is_forward(side) ? 1 : 2);
  }
  Literal steps_in(Cell cell, Direction side) const {
    return literal(edge_group(cell, side), is_forward(side) ? 2 : 1);
  }
  // The ball steps across this side, one way or the other.
  Literal crosses(Cell cell, Direction side) const { return literal(edge_group(cell, side), 3); }

 private:
  static bool is_forward(Direction side) {
    return side == Direction::right || side == Direction::down;
  }
  static Literal literal(int group, int slot) { return literal_at(group, 2 * slot); }

  int row_;
};

}  // namespace game
