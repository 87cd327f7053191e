#pragma once

#include <memory>

#include "puzzle/result.hpp"
#include "sat/literal.hpp"
#include "solver/options.hpp"
#include "solver/presolve/matching.hpp"

namespace game {

// Looks, in linear time, for a plain reason why no route wins. Cause::none if it finds none.
Refutation refute(const Board& board);
// No route over two or more cells has fewer rolls than this. It is exact for empty rectangles.
int square_bound(const Board& board);

// What holds for every route. One worker completes it before any other starts, and from then on it
// is read-only, so all the order searches of a board number their variables alike.
class Presolve {
 public:
  // Does what takes linear time. The matching waits, as the easiest boards need none.
  // With a fixed start, only the routes that begin there count.
  Presolve(const Board& board, const Prunings& prunings, Cell fixed_start = no_cell);

  bool is_complete() const { return is_complete_; }
  // Goes on with the matching for about `budget` more work.
  void advance(std::int64_t budget);
  std::int64_t work() const { return work_; }

  const Refutation& refutation() const { return refutation_; }
  int least_rolls() const { return least_rolls_; }
  bool may_be_endpoint(Cell cell) const { return may_be_endpoint_[cell] == yes; }
  Cell fixed_start() const { return fixed_start_; }
  const std::vector<Literal>& known_literals() const { return known_literals_; }

  // For the stage for large boards, which is over before a second worker starts.
  void rule_out_routes_under(int rolls) { least_rolls_ = rolls; }
  void rule_out_endpoint(Cell cell) { may_be_endpoint_[cell] = no; }
  void add_known(Literal literal) { known_literals_.push_back(literal); }

 private:
  const Board& board_;
  Cell fixed_start_;
  std::vector<Literal> known_literals_;
  Refutation refutation_;
  int least_rolls_ = 0;
  Table<Cell, Flag> may_be_endpoint_;
  std::unique_ptr<Matching> matching_;
  bool is_complete_;
  std::int64_t work_ = 0;
};

}  // namespace game
