#pragma once

#include <vector>

#include "solver/order/flow.hpp"
#include "solver/order/propagator.hpp"

namespace game {

// A lower bound on the number of stops, by which the search cuts a branch at the best answer.
//
// Give each cell five ports: its four sides, and one for being an endpoint. A route uses exactly
// two ports of each cell. Every edge joins a dark cell to a light one, so the used ports form a
// flow in which each dark cell sends two units and each light cell takes two. The endpoint ports
// lead to two extra nodes, one for each colour, which take or send one unit for each endpoint of
// that colour. For a part of a route, one extra node stands for everything outside that part.
//
// Suppose that the ball can pass straight through a cell along only one axis. Then at most one side
// off that axis can be used, and using it makes the cell a stop. So that port pays a toll of one.
// If there is no such side, the endpoint port pays the toll.
//
//     . * .
//     - + -     beside an obstacle, the way down pays the toll
//     . | .
//
// The bound is the cost of the cheapest flow, plus the certain stops that pay no toll. Those are
// the stops on cells with no toll port, and the endpoints whose one step avoids their toll port. So
// the bound is exact once every variable is decided.
class Bound {
 public:
  // The bound counts the stops on `cells`, and no open edge may lead from those to any other cell.
  // `is_whole_route` says that they are all the empty cells, and so hold both endpoints. The bound
  // takes the propagator's present values for granted, so it must not outlive them.
  Bound(Propagator& propagator, const std::vector<Cell>& cells, bool is_whole_route,
        bool has_tolls);

  // False if every way on has more stops than this. Otherwise it removes the values that would cost
  // too much, and the propagator has to propagate them.
  bool allows(int most_stops);
  // This is the bound that allows() has last worked out.
  int least_stops() const { return least_stops_; }
  std::int64_t work() const { return flow_.work(); }

 private:
  Variable choose_toll_port(Cell cell) const;
  void build_flow(const std::vector<Cell>& cells, bool is_whole_route);
  void count_if_untolled_stop(Cell cell);

  Propagator& propagator_;
  Network& network_ = propagator_.network;
  Flow flow_;
  // For each cell, this is the variable of the port at which it pays its toll, or no_variable.
  Table<Cell, Variable> toll_ports_;
  // This is 1 for each cell that has no toll port, until it is counted as a stop.
  Table<Cell, int> is_watched_;
  Table<Variable, Flag> is_beside_watched_;
  int untolled_stops_ = 0;
  int least_stops_ = 0;
  int changes_seen_ = network_.count_changes();
};

}  // namespace game
