#pragma once

#include <vector>

#include "solver/order/flow.hpp"
#include "solver/order/model.hpp"

namespace game {

// A lower bound on the number of stops, by which the search cuts a branch at the best answer.
//
// Each cell uses two of its five ports: its four sides, and being an endpoint. Every edge joins a
// dark cell to a light one, so the used ports form a flow in which each dark cell sends two units
// and each light cell takes two. A cell that can be passed straight along one axis alone is a stop
// whenever it uses a third side, so that port pays a toll of one:
//
//     . * .
//     - + -     beside an obstacle, the way down pays the toll
//     . | .
//
// The cheapest flow, plus the certain stops that pay no toll, is a lower bound. It is exact once
// every variable is decided.
class Bound {
 public:
  // It counts the stops on `cells`, and no open edge may lead from those to any other cell. It
  // takes the model's present values for granted, so it must not outlive them.
  Bound(Model& model, const std::vector<Cell>& cells, bool is_whole_route, bool has_tolls);

  // False if every way on has more stops than this. Otherwise it removes the values that would
  // cost too much, and the model has to propagate them.
  bool allows(int most_stops);
  // This is the bound that allows() has last worked out.
  int least_stops() const { return least_stops_; }
  std::int64_t work() const { return flow_.work(); }

 private:
  Variable choose_toll_port(Cell cell) const;
  void build_flow(const std::vector<Cell>& cells, bool is_whole_route);
  void count_if_free_stop(Cell cell);

  Model& model_;
  Network& network_ = model_.network;
  Flow flow_;
  // The variable of the port at which each cell pays its toll, or no_variable.
  Table<Cell, Variable> toll_ports_;
  // This is 1 for each cell that has no toll port, until it is counted as a stop.
  Table<Cell, int> is_watched_;
  Table<Variable, Flag> is_beside_watched_;
  int free_stops_ = 0;
  int least_stops_ = 0;
  int changes_seen_ = network_.count_changes();
};

}  // namespace game
