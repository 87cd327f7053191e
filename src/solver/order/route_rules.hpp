#pragma once

#include "solver/findings.hpp"
#include "solver/order/face_rules.hpp"
#include "solver/order/local_rules.hpp"
#include "solver/order/roll_bound.hpp"
#include "solver/order/tip_rules.hpp"

namespace game {

// All that makes an assignment of the Facts a winning route that beats the best so far.
class RouteRules final : public Rules {
 public:
  // The board must have two or more empty cells.
  RouteRules(const Board& board, const Prunings& prunings, const Findings& findings,
             Learner& learner);

  static int variables(const Board& board, const Findings& findings);
  const TipRules& tips() const { return tips_; }

  bool propagate(Assignment& assignment) override;
  bool check(Assignment& assignment) override;
  void backtrack(const Assignment& assignment) override;
  bool accept(Assignment& assignment) override;

 private:
  const Board& board_;
  const Findings& findings_;
  LocalRules local_;
  FaceRules faces_;
  TipRules tips_;
  RollBound bound_;
  int end_of_facts_;
  int seen_by_local_ = 0;
  int seen_by_faces_ = 0;
};

}  // namespace game
