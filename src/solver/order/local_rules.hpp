#pragma once

#include <array>
#include <cstdint>

#include "solver/options.hpp"
#include "solver/order/facts.hpp"
#include "solver/order/learning/stencil.hpp"

namespace game {

// Applies the clauses of local_clauses.hpp to each cell and 2x2 block whose facts have changed.
//
// A place is named by a group of facts: a cell by its own, a block by that of its top edge.
class LocalRules {
 public:
  LocalRules(const Board& board, const Prunings& prunings, Assignment& assignment);

  // Queues the places that speak of this group.
  void notice(int group) {
    for (const int offset : readers_[static_cast<unsigned>(group) % Facts::groups_per_cell]) {
      enqueue(group + offset);
    }
  }
  bool is_idle() const { return head_ == tail_; }
  // Checks the places that are queued. False on a conflict.
  bool propagate(Assignment& assignment);
  void clear_queue();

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
  std::array<std::array<int, 4>, Facts::groups_per_cell> readers_{};
  // 1 for a place that exists and is not in the queue.
  Table<int, std::uint16_t> wants_queueing_;
  Table<int, int> queue_;
  int head_ = 0;
  int tail_ = 0;
};

}  // namespace game
