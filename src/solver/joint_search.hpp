#pragma once

#include <cstdint>
#include <memory>

#include "solver/findings.hpp"
#include "solver/options.hpp"
#include "solver/order/order_search.hpp"
#include "solver/result.hpp"
#include "solver/roll/roll_search.hpp"

namespace game {

// The two searches on one board. Each is quick where the other is hopeless, so they take turns, in
// slices of counted work, and share their findings. Neither is built before its first turn.
class JointSearch {
 public:
  JointSearch(const Board& board, const Options& options);

  bool is_over() const { return is_proved() || (options_.any_route && findings_.has_route()); }
  void run_slice();
  // Throws std::logic_error rather than return a route that does not win by the plain rules.
  Result result() const;

 private:
  bool is_proved() const { return exhausted_ || findings_.rolls_to_beat() <= lower_bound_; }
  Work work() const;
  bool is_roll_turn(const Work& work) const;

  const Board& board_;
  const Options& options_;
  Findings findings_;
  Refutation refutation_;
  int cells_;
  int lower_bound_ = 0;
  bool exhausted_ = false;
  std::unique_ptr<RollSearch> roll_search_;
  std::unique_ptr<OrderSearch> order_search_;
};

}  // namespace game
