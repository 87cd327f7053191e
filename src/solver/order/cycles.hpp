#pragma once

#include <functional>
#include <vector>

#include "sat/propagator.hpp"
#include "solver/order/variables.hpp"

namespace game {

// A clause that forbids a short cycle in time, or nothing if the edges that have their order make
// none.
std::vector<Literal> clause_against_a_cycle(const Board& board,
                                            const std::function<bool(Literal)>& is_false,
                                            Pacer& pacer);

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
