#pragma once

#include <array>
#include <vector>

#include "solver/order/facts.hpp"

namespace game {

// A way to count a route's stops cell by cell that says more before the route is complete. A stop
// is a cell that the ball does not pass straight through; there is one more than there are rolls.
//
// Each cell has five ports: its four sides, and being a tip. A route uses two, and that costs one
// stop unless they are opposite sides. Now put a toll on each edge, which one of its cells pays and
// the other receives if the ball crosses it, and one on being a tip. Whatever the tolls, the cells'
// costs add up to the stops and two tip tolls. So the sum of their cheapest pairs is a lower bound,
// and tolls that make neighbours agree on their cheapest pairs make it a high one. (They are the
// dual values of the linear relaxation in which each cell picks a pair and neighbours agree.)
class Tolls {
 public:
  enum : std::size_t { tip_port = 4, ports };
  // Costs are whole numbers, so that no rounding can make the bound unsound.
  enum : int { one_stop = 1024 };
  // For each port of a cell: 1 if the route uses it, -1 if it does not, and 0 if that is unknown.
  using Uses = std::array<int, ports>;

  explicit Tolls(const Board& board);

  Literal uses_port(Cell cell, std::size_t port) const {
    return port == tip_port ? Facts::is_tip(cell) : facts_.crosses(cell, all_directions[port]);
  }
  Uses known_uses(const Assignment& assignment, Cell cell) const;
  // The least cost of a pair of ports that fits.
  int cost(Cell cell, const Uses& uses) const;
  int tip_toll() const { return tip_toll_; }

  // They start at zero, and take about 150 rounds to tune.
  bool is_tuned() const { return softness_ < one_stop / 20; }
  void tune(const Assignment& assignment, const std::vector<Cell>& cells);

 private:
  template <typename Min>
  int least_cost(Cell cell, const Uses& uses, Min min) const;
  int reluctance(const Assignment& assignment, Cell cell, std::size_t port) const;

  const Board& board_;
  Facts facts_;
  Table<Cell, std::array<int, 4>> side_tolls_;
  int tip_toll_ = 0;
  int softness_ = one_stop;
};

}  // namespace game
