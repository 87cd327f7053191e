#pragma once

#include <cstdint>

#include "solver/order/model.hpp"
#include "solver/order/tour.hpp"
#include "solver/presolve/presolve.hpp"

namespace game {

// Searches for a route with no ball at all. It asks, of each two neighbouring cells, which is
// covered earlier and whether the ball steps between them, and learns from each contradiction.
// The start is one more unknown, so a local impossibility is found once, not once for every start.
class OrderSearch {
 public:
  // The board must have two or more empty cells, and the presolve must be complete.
  OrderSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
              Incumbent& incumbent, Share share, Pacer& pacer);

  // Goes on until it has done about `budget` more work, or has found a better route. True once no
  // route can beat the incumbent.
  bool run(std::int64_t budget);

  static std::int64_t work_to_build(const Board& board) {
    constexpr int work_of_the_tables = 15000;
    return work_of_the_tables + OrderModel::work_to_build(board);
  }
  void report(Work& work) const;
  double share_searched() const { return tour_.share_searched(); }
  Cdcl& cdcl() { return cdcl_; }

 private:
  void place_endpoints(const Prunings& prunings, const Presolve& presolve, Pacer& pacer);
  void plan_tour(Variable one_region, Variable other_region);
  void allow_decisions(Pacer& pacer);
  void trade_ruled_out_starts();

  const Board& board_;
  bool shares_starts_;
  Incumbent& incumbent_;
  OrderModel model_;
  Cdcl& cdcl_ = model_.cdcl;
  Tour tour_;
  int starts_taken_ = 0;
  int root_steps_seen_ = 0;
};

}  // namespace game
