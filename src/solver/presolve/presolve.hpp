#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "puzzle/result.hpp"
#include "solver/presolve/matching.hpp"
#include "solver/presolve/symmetries.hpp"
#include "solver/prunings.hpp"

namespace game {

// Looks, in linear time, for a plain reason why no route wins: empty cells that are not connected,
// three cells with one empty neighbour each, or one chessboard colour that outnumbers the other by
// two or more. If none of those applies, the result has Cause::none.
Refutation refute(const Board& board);
// Gives 2k - 1, where k is the side of the largest empty square. No route over two or more cells
// has fewer rolls (presolve.cpp has the proof), and an empty rectangle takes exactly that many.
int square_bound(const Board& board);

// The facts that every search may take for granted, because they hold for every route that counts.
// The first worker completes them before any other worker starts, and from then on they are
// read-only.
class Presolve {
 public:
  // The constructor does only what takes linear time, as the easiest boards need no matching. With
  // a fixed start, only the routes that begin there count.
  Presolve(const Board& board, const Prunings& prunings, Cell fixed_start = no_cell);

  bool is_complete() const { return is_complete_; }
  // Goes on with the matching for about `budget` more work.
  void advance(std::int64_t budget);
  std::int64_t work() const { return work_; }

  const Refutation& refutation() const { return refutation_; }
  Cell fixed_start() const { return fixed_start_; }
  int least_rolls() const { return least_rolls_; }
  bool may_be_endpoint(Cell cell) const { return may_be_endpoint_[cell] == yes; }
  int count_possible_endpoints() const { return possible_endpoints_; }
  // False if no route starts here, or if another start stands for this one by symmetry.
  bool must_try_start(Cell cell) const {
    return may_be_endpoint(cell) && (fixed_start_ == no_cell || cell == fixed_start_) &&
           symmetries_.is_leader(board_.position_of(cell));
  }
  const Symmetries& symmetries() const { return symmetries_; }

  // The caller must know that no route that counts starts or ends on this cell.
  void rule_out_endpoint(Cell cell) {
    if (std::exchange(may_be_endpoint_[cell], no) == yes) --possible_endpoints_;
  }

 private:
  const Board& board_;
  Cell fixed_start_;
  Symmetries symmetries_;
  Refutation refutation_;
  int least_rolls_ = 0;
  Table<Cell, Flag> may_be_endpoint_;
  int possible_endpoints_ = board_.count_empty_cells();
  std::unique_ptr<Matching> matching_;
  bool is_complete_;
  std::int64_t work_ = 0;
};

}  // namespace game
