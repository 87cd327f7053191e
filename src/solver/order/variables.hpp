#pragma once

#include "puzzle/board.hpp"
#include "solver/model/values.hpp"

namespace game {

// A variable is one question about the route, to which model/values.hpp has the possible answers.
enum class Variable : int {};

// A Board has a border of obstacles. This variable belongs to the border's corner, so no rule uses
// it.
constexpr Variable no_variable{};

constexpr int index_of(Variable variable) { return static_cast<int>(variable); }
constexpr Variable operator+(Variable variable, int offset) {
  return static_cast<Variable>(index_of(variable) + offset);
}

// Numbers the variables of a board. Each place of the grid has three: one for the cell, one for the
// edge to its right, and one for the edge below it. Those of obstacles have no values at all.
class Variables {
 public:
  enum Kind : int { of_cell, of_right_edge, of_lower_edge, per_cell };

  explicit Variables(const Board& board) : row_(board.offset(Direction::down)) {}

  static int count(const Board& board) { return board.grid_size() * per_cell; }
  static Kind kind_of(Variable variable) {
    return static_cast<Kind>(static_cast<unsigned>(variable) % per_cell);
  }
  // For an edge, this is its upper or left cell.
  static Cell cell_of(Variable variable) {
    return static_cast<Cell>(static_cast<unsigned>(variable) / per_cell);
  }
  Cell other_cell_of(Variable edge) const {
    return cell_of(edge) + (kind_of(edge) == of_lower_edge ? row_ : 1);
  }

  static Variable of(Cell cell) { return static_cast<Variable>(index_of(cell) * per_cell); }
  Variable edge(Cell cell, Direction side) const {
    if (side == Direction::up) return of(cell + -row_) + of_lower_edge;
    if (side == Direction::left) return of(cell + -1) + of_right_edge;
    return of(cell) + (side == Direction::down ? of_lower_edge : of_right_edge);
  }

 private:
  int row_;
};

}  // namespace game
