#pragma once

#include <vector>

#include "sat/cdcl.hpp"
#include "solver/order/variables.hpp"
#include "solver/share.hpp"

namespace game {

// At most one cell starts the route, and at most one ends it.
//
// The cells that may be endpoints are gathered into regions, and those into larger regions. Like a
// cell, a region has a variable that says which endpoints are in it. The search decides first which
// smallest region has the start, and then where the end is. Until then nearly any conflict could
// be excused by an endpoint, and little follows from anything.
class EndpointPropagator final : public Propagator, public Guide {
 public:
  // The variables of the regions come after the board's. There are fewer than there are candidates.
  EndpointPropagator(const Board& board, Cdcl& cdcl) : board_(board), cdcl_(cdcl) {}

  // The most that a smallest region should have: placing an endpoint takes a step for each.
  enum : int { most_cells = 128 };
  // Makes a region of one or more cells, and returns its variable. It is halved, again and again,
  // down to regions of at most `smallest` cells.
  Variable add_region(const std::vector<Position>& cells, int smallest, Pacer& pacer);
  void decide_regions_first();

  bool propagate(Assignment& assignment) override;
  bool steer(Cdcl& cdcl) override;

  // Begins by keeping the start out of the parts of a region that other workers begin with.
  void put_off_starts_of_others(Variable region, Share share);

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
  std::vector<Literal> first_decisions_;
};

}  // namespace game
