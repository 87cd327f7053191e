#pragma once

#include <array>
#include <cstdint>

#include "puzzle/box.hpp"
#include "sat/propagator.hpp"
#include "solver/order/local_tables.hpp"

namespace game {

// Applies the tables of local_tables.hpp to each 2x2 block whose variables have changed, and to
// each such cell that is in no block. A cell that is not `inside` may have neighbours that the
// board does not show, so no table covers it.
class LocalPropagator final : public Propagator {
 public:
  LocalPropagator(const Board& board, Box inside, const Prunings& prunings, Assignment& assignment,
                  Pacer& pacer);

  bool propagate(Assignment& assignment) override;
  void backtrack(const Assignment& assignment) override;

 private:
  // An edge is read by its two cells, the two blocks that it is a side of and the four that it
  // leaves. A cell is read by itself and by four blocks.
  enum : int { most_readers = 2 + 2 + 4 };
  using Readers = std::uint8_t;
  static_assert(most_readers <= 8 * sizeof(Readers), "each needs a bit");

  void add_place(const TableConstraint& table, Variable place);
  void notice_changes(const Assignment& assignment);
  // Without a branch, as whether a place is queued already is hard to predict.
  void enqueue(Variable place) {
    queue_[tail_ & last_slot_] = place;
    tail_ += wants_queueing_[place];
    wants_queueing_[place] = 0;
  }

  TableConstraint cells_;
  TableConstraint blocks_;
  int cell_reason_;
  int block_reason_;
  // For each kind of variable, where the places that may read it lie.
  std::array<std::vector<int>, Variables::per_cell> reader_offsets_;
  // For each variable, a bit for each of those that exists.
  Table<Variable, Readers> readers_;
  // 1 for a place that exists and is not in the queue.
  Table<Variable, std::uint16_t> wants_queueing_;
  // A ring, whose size is a power of two.
  Table<int, Variable> queue_;
  int last_slot_ = 1;
  int head_ = 0;
  int tail_ = 0;
};

}  // namespace game
