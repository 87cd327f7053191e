#pragma once

#include <cstdint>

#include "solver/findings.hpp"
#include "solver/order/route_rules.hpp"
#include "solver/result.hpp"
#include "solver/seat.hpp"

namespace game {

// Searches for a route with no ball at all. It asks, of each two neighbouring cells, which is
// covered earlier and whether the ball steps between them, and learns from each contradiction.
// The start is one more unknown, so a local impossibility is found once, not once for every start.
class OrderSearch {
 public:
  // The board must have two or more empty cells.
  OrderSearch(const Board& board, const Prunings& prunings, Findings& findings, Seat seat);

  // Goes on until it has done about `budget` more work, or has found a better route. True once no
  // route can beat the best in the findings.
  bool run(std::int64_t budget);

  void report(Work& work) const;
  Learner& learner() { return learner_; }

 private:
  void trade_ruled_out_starts();
  Route read_route() const;

  const Board& board_;
  bool shares_starts_;
  Findings& findings_;
  Learner learner_;
  RouteRules rules_;
  int starts_taken_ = 0;
  int settled_facts_seen_ = 0;
};

}  // namespace game
