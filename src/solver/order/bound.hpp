#pragma once

#include <cstdint>
#include <vector>

#include "sat/propagator.hpp"
#include "solver/options.hpp"
#include "solver/order/lagrangian.hpp"

namespace game {

// Cuts the order search where every route that fits has too many rolls. It keeps the sum
// of the cells' least costs (see lagrangian.hpp), which is exact once the route is complete.
class BoundPropagator final : public Propagator {
 public:
  // These cells may have at most `most_stops`, which may fall as the search goes on. A route has
  // one roll fewer than it has stops, so for a whole route that is the number of rolls to beat.
  BoundPropagator(const Board& board, std::vector<Cell> cells, bool is_whole_route,
                  const Prunings& prunings, const int& most_stops);

  bool propagate(Assignment& assignment) override;
  void backtrack(const Assignment& assignment) override;

 private:
  void mark_stale(Cell cell);
  void mark_cells_of(const Narrowing& step);
  std::vector<Literal> explain(const Assignment& assignment, std::int64_t spare) const;

  const Board& board_;
  const int& most_stops_;
  bool tunes_multipliers_;
  std::vector<Cell> cells_;
  Lagrangian lagrangian_;
  Table<Cell, int> costs_;
  // What each cell must cost by the facts that held for good at the last tuning. Before the first,
  // no cost is below 0.
  Table<Cell, int> root_costs_;
  std::int64_t total_cost_ = 0;
  // The cells whose cost is out of date.
  std::vector<Cell> stale_cells_;
  // Yes also for the cells that do not count.
  Table<Cell, Flag> is_stale_;
};

}  // namespace game
