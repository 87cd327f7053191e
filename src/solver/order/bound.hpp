#pragma once

#include <vector>

#include "solver/order/propagator.hpp"

namespace game {

// A lower bound on the number of stops, by which the search cuts a branch at the best answer.
//
// It counts the cells that the ball can no longer roll straight through. Values are only ever
// removed, so those cells are stops in every route that is left. Once every edge is decided, they
// are all the stops.
class Bound {
 public:
  // The bound counts the stops on `cells`. It takes the propagator's present values for granted, so
  // the search must not undo beyond this moment.
  Bound(Propagator& propagator, const std::vector<Cell>& cells);

  int least_stops();

 private:
  void count_if_stop(Cell cell);

  Network& network_;
  const Variables& variables_;
  // This is 1 for each of the cells until it is counted as a stop.
  Table<Cell, int> is_watched_;
  int stops_ = 0;
  int changes_seen_ = network_.count_changes();
};

}  // namespace game
