#pragma once

#include <vector>

#include "sat/cdcl.hpp"
#include "solver/order/variables.hpp"

namespace game {

// At most one cell starts the route, and at most one ends it.
//
// The cells that may be endpoints are gathered into regions, and those into larger regions. Like a
// cell, a region has a variable that says which endpoints are in it. The search decides first which
// regions have them. Until then nearly any conflict could be excused by an endpoint, and little
// follows from anything.
class EndpointPropagator final : public Propagator, public Guide {
 public:
  EndpointPropagator(const Board& board, Cdcl& cdcl) : board_(board), cdcl_(cdcl) {}

  // Their variables come after the board's. No region of 16 cells or fewer may be halved.
  static int most_regions(const Board& board) { return board.grid_size() / 4 + 2; }
  // The most that a smallest region should have: placing an endpoint takes a step for each.
  enum : int { most_cells = 128 };
  // Makes a region of one or more cells, and returns its variable. It is halved, again and again,
  // down to regions of at most `smallest` cells.
  Variable add_region(const std::vector<Position>& cells, int smallest, Pacer& pacer);
  // A smallest region is its own only half.
  std::vector<Variable> halves_of_region(Variable region) const;
  Variable first_cell_of(Variable region) const;

  bool propagate(Assignment& assignment) override;
  // Where quarters are divided further, it decides the smallest region of each endpoint.
  bool steer(Cdcl& cdcl) override;

 private:
  bool is_region(Variable variable) const { return index_of(variable) >= first_region_; }
  const std::vector<Variable>& members_of(Variable region) const {
    return members_[index_of(region) - first_region_];
  }
  bool rule_out_in_members(Assignment& assignment, Variable region, Literal cause,
                           Values endpoint) const;

  const Board& board_;
  Cdcl& cdcl_;
  int first_region_ = Variables::count(board_);
  Table<Variable, Variable> region_around_{first_region_, no_variable};
  Table<int, std::vector<Variable>> members_;
  std::vector<Variable> smallest_regions_;
};

}  // namespace game
