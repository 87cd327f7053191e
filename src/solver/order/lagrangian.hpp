#pragma once

#include <array>
#include <vector>

#include "sat/assignment.hpp"
#include "solver/order/variables.hpp"

namespace game {

// A Lagrangian relaxation: a way to count a route's stops cell by cell that says more before the
// route is complete. A stop is a cell that the ball does not pass straight through; there is one
// more than there are rolls.
//
// Each cell has five ports: its four sides, and being an endpoint. A route uses two, and that costs
// one stop unless they are opposite sides. Now put a Lagrange multiplier on each edge: a price that
// one of its cells pays and the other receives if the ball crosses it. Put one on being an endpoint
// too. Whatever the multipliers, the cells' costs add up to the stops and two endpoint multipliers.
// So the sum of their cheapest pairs is a lower bound, and multipliers that make neighbours agree
// on their cheapest pairs make it a high one.
class Lagrangian {
 public:
  enum : std::size_t { endpoint_port = 4, ports };
  // Costs are whole numbers, so that no rounding can make the bound unsound.
  enum : int { one_stop = 1024 };
  // For each port of a cell: 1 if the route uses it, -1 if it does not, and 0 if that is unknown.
  using Uses = std::array<int, ports>;

  // Only for the cells of a whole route is it known how many are endpoints, so that those can be
  // priced.
  Lagrangian(const Board& board, bool is_whole_route);

  Literal uses_port(Cell cell, std::size_t port) const {
    return port == endpoint_port ? Variables::is_endpoint(cell)
                                 : variables_.crosses(cell, all_directions[port]);
  }
  Uses known_uses(const Assignment& assignment, Cell cell) const;
  // Those that hold for good.
  Uses root_uses(const Assignment& assignment, Cell cell) const;
  // The least cost of a pair of ports that fits.
  int cost(Cell cell, const Uses& uses) const;
  int endpoint_multiplier() const { return endpoint_multiplier_; }

  // They start at zero, and take about 150 rounds to tune.
  bool is_tuned() const { return softness_ < one_stop / 20; }
  void tune(const Assignment& assignment, const std::vector<Cell>& cells);

 private:
  template <typename GetValues>
  Uses uses_by(Cell cell, GetValues values_left) const;
  template <typename Min>
  int least_cost(Cell cell, const Uses& uses, Min min) const;
  int min_marginal(const Assignment& assignment, Cell cell, std::size_t port) const;

  const Board& board_;
  Variables variables_;
  Table<Cell, std::array<int, 4>> edge_multipliers_;
  bool is_whole_route_;
  int endpoint_multiplier_ = 0;
  int softness_ = one_stop;
};

}  // namespace game
