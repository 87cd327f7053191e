#pragma once

#include <cstdint>
#include <memory>

#include "solver/findings.hpp"
#include "solver/matching.hpp"
#include "solver/options.hpp"
#include "solver/order/order_search.hpp"
#include "solver/result.hpp"
#include "solver/roll/roll_search.hpp"

namespace game {

// The two searches on one board. Each is quick where the other is hopeless, so they take turns, in
// slices of counted work, and share their findings. The matching comes between the roll search's
// first turns and the rest. Nothing is built before its first turn.
class JointSearch {
 public:
  JointSearch(const Board& board, const Options& options, Seat seat = {});

  bool is_over() const { return is_proved() || (options_.any_route && findings_.has_route()); }
  // Replays each new best route by the plain rules, and throws std::logic_error unless it wins.
  void run_slice();
  Result result() const;
  Work work() const;

  // For a trade with other searches. There is no learner until the order search is built.
  Findings& findings() { return findings_; }
  Learner* learner() { return order_search_ ? &order_search_->learner() : nullptr; }

 private:
  bool is_proved() const { return exhausted_ || findings_.rolls_to_beat() <= lower_bound_; }
  bool is_matching_turn(const Work& work) const;
  bool is_roll_turn(const Work& work) const;

  const Board& board_;
  const Options& options_;
  Seat seat_;
  Findings findings_;
  Refutation refutation_;
  int cells_;
  int lower_bound_ = 0;
  bool exhausted_ = false;
  bool matched_ = false;
  std::unique_ptr<Matching> matching_;
  std::unique_ptr<RollSearch> roll_search_;
  std::unique_ptr<OrderSearch> order_search_;
};

}  // namespace game
