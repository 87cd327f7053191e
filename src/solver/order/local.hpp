#pragma once

#include <array>
#include <cstdint>

#include "sat/propagator.hpp"
#include "sat/stencil.hpp"
#include "solver/options.hpp"
#include "solver/order/variables.hpp"

namespace game {

// Applies the clauses of local_clauses.hpp to each cell and 2x2 block whose variables have changed.
//
// A place is named by a group of variables: a cell by its own, a block by that of its top edge.
class LocalPropagator final : public Propagator {
 public:
  LocalPropagator(const Board& board, const Prunings& prunings, Assignment& assignment,
                  Pacer& pacer);

  bool propagate(Assignment& assignment) override;
  void backtrack(const Assignment& assignment) override;

 private:
  // Without a branch, as whether a place is queued already is hard to predict.
  void enqueue(int place) {
    queue_[tail_] = place;
    tail_ += wants_queueing_[place];
    wants_queueing_[place] = 0;
  }

  Stencil<5> cell_stencil_;
  Stencil<4> block_stencil_;
  // For each kind of group, where the places that read it lie.
  std::array<std::array<int, 4>, Variables::groups_per_cell> readers_{};
  // 1 for a place that exists and is not in the queue.
  Table<int, std::uint16_t> wants_queueing_;
  Table<int, int> queue_;
  int head_ = 0;
  int tail_ = 0;
};

}  // namespace game
