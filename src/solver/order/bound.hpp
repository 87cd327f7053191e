#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "sat/flow.hpp"
#include "sat/propagator.hpp"
#include "solver/incumbent.hpp"
#include "solver/options.hpp"
#include "solver/order/variables.hpp"

namespace game {

// Cuts the order search where every route that fits has too many stops. A stop is a cell that the
// ball does not pass straight through; there is one more than there are rolls.
//
// Each cell uses two of its five ports: its four sides, and being an endpoint. Take the used ports
// as a flow from the cells of one colour to those of the other. A cell that can be passed straight
// along one axis alone is a stop whenever it uses a third port, so that port pays a toll of one:
//
//     . * .
//     - + -     beside an obstacle, the way down pays the toll
//     . | .
//
// The cheapest flow, and the stops that are known and pay no toll, add up to a lower bound. It is
// exact once the route is complete. It rests on nearly every edge that is decided, so it explains
// nothing: what it finds is put down to the decisions.
class BoundPropagator final : public Propagator {
 public:
  BoundPropagator(const Board& board, const Prunings& prunings)
      : board_(board), has_tolls_(prunings.tolls) {}

  // Names the cells whose stops count. That comes once, before any limit.
  void count_stops_of(std::vector<Cell> cells, bool is_whole_route) {
    cells_ = std::move(cells);
    is_whole_route_ = is_whole_route;
  }
  // The limit can only fall, as learned clauses rest on it. For a whole route it is the number of
  // rolls to beat.
  void limit_stops(int most) { most_stops_ = std::min(most_stops_, most); }

  bool propagate(Assignment& assignment) override;
  void backtrack(const Assignment& assignment) override;
  std::int64_t work() const override { return flow_ ? flow_->visits() : 0; }

 private:
  enum : std::size_t { endpoint_port = 4, no_port };
  // A stop that pays no toll.
  struct Stop {
    Cell cell;
    // The size of the history when it was counted.
    int counted_at;
  };

  Literal uses_port(Cell cell, std::size_t port) const;
  std::size_t choose_toll_port(const Assignment& assignment, Cell cell) const;
  void begin(const Assignment& assignment);
  Flow::Network network() const;
  void count_if_stop(const Assignment& assignment, Cell cell);

  const Board& board_;
  Variables variables_{board_};
  std::vector<Cell> cells_;
  bool is_whole_route_ = false;
  bool has_tolls_;
  int most_stops_ = too_many_rolls;
  Table<Cell, std::uint8_t> toll_ports_;
  // Yes for those of the cells that are not among the stops.
  Table<Cell, Flag> is_uncounted_;
  std::vector<Stop> stops_;
  // Built when there is first a route to beat.
  std::unique_ptr<Flow> flow_;
};

}  // namespace game
