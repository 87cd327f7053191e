#pragma once

#include <array>
#include <vector>

#include "solver/order/network.hpp"

namespace game {

// The rule that a route has one start and one end. Once a cell is certain to be the start, no other
// cell can be, and the last cell that may be the start must be it. The same goes for the end.
class Endpoints {
 public:
  explicit Endpoints(Network& network) : network_(network) {}

  // Adds a cell that may be either endpoint, while the propagator is being built.
  void add_candidate(Variable cell);
  // Says which endpoints must be among the candidates. A box need not hold either.
  void require(Values endpoints);
  // Draws the conclusions from a change to a cell.
  void notice(Network::Change change);

  // Gives the cell that is certain to be this endpoint, or no_cell.
  Cell cell_of(Values endpoint) const {
    const int placed_at = endpoints_[endpoint == the_start ? 0 : 1].placed_at;
    return Variables::cell_of(static_cast<Variable>(placed_at));
  }
  // Calls visit(cell, endpoint) for each cell that may be the start, and each that may be the end.
  // Propagation must be complete.
  template <typename Visit>
  void for_each_candidate(Visit visit) {
    drop_lost_candidates();
    for (const Endpoint& endpoint : endpoints_) {
      for (int i = 0; i < endpoint.listed; ++i)
        visit(endpoint.candidates[static_cast<std::size_t>(i)], endpoint.value);
    }
  }

 private:
  struct Endpoint {
    Values value;
    // The first `listed` of these include every cell that may still be this endpoint.
    std::vector<Variable> candidates{};
    int listed = 0;
    // How many cells may be this endpoint. The count stops once it is placed.
    int possible = 0;
    // This is the number of the cell's variable, or 0. It is an int so that the network can undo
    // it.
    int placed_at = 0;
  };

  void drop_lost_candidates();
  void place(Endpoint& endpoint, Variable cell);
  void place_if_last(Endpoint& endpoint);

  Network& network_;
  std::array<Endpoint, 2> endpoints_{{{the_start}, {the_end}}};
  Values required_ = 0;
};

}  // namespace game
