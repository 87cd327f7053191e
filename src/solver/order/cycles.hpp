#pragma once

#include "sat/propagator.hpp"
#include "solver/order/variables.hpp"

namespace game {

// "Later" has no cycle. The face rules leave only those that wind between the start and the end,
// which are rare, so this is checked once every edge has its order.
class CyclePropagator final : public Propagator {
 public:
  explicit CyclePropagator(const Board& board) : board_(board) {}

  bool accept(Assignment& assignment) override;

 private:
  const Board& board_;
};

}  // namespace game
