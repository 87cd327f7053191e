#pragma once

#include <cstdint>
#include <vector>

#include "solver/options.hpp"
#include "solver/order/tolls.hpp"

namespace game {

// Cuts the order search where every route that fits the facts has too many rolls. It keeps the sum
// of the cells' least costs (see tolls.hpp), which is exact once the route is complete.
class RollBound {
 public:
  RollBound(const Board& board, const Prunings& prunings);

  // False on a conflict: no route that fits has fewer rolls than these.
  bool check(Assignment& assignment, int rolls_to_beat);
  void backtrack(const Assignment& assignment);

 private:
  void mark_stale(Cell cell);
  void mark_cells_of(Literal literal);
  std::vector<Literal> explain(const Assignment& assignment, std::int64_t spare) const;

  const Board& board_;
  bool tunes_tolls_;
  std::vector<Cell> cells_;
  Tolls tolls_;
  Table<Cell, int> costs_;
  std::int64_t total_cost_ = 0;
  // The cells whose cost is out of date.
  std::vector<Cell> stale_cells_;
  Table<Cell, Flag> is_stale_;
  int seen_ = 0;
};

}  // namespace game
