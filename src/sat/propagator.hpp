#pragma once

#include "sat/assignment.hpp"

namespace game {

// A constraint that draws its own consequences, because it would be slow or large as clauses. Each
// literal that it implies comes with its causes, which make a clause with it, or else is put down
// to the decisions.
class Propagator {
 public:
  virtual ~Propagator() = default;

  // Implies something if it can. It is asked again until it implies nothing. False on a conflict.
  virtual bool propagate(Assignment& /*assignment*/) { return true; }
  // Told after steps have been undone.
  virtual void backtrack(const Assignment& assignment) {
    seen_ = std::min(seen_, assignment.size());
  }
  // The last word on an assignment with no decision left to make. False on a conflict.
  virtual bool accept(Assignment& /*assignment*/) { return true; }
  // Beyond what any propagator spends on each step.
  virtual std::int64_t work() const { return 0; }

 protected:
  // How much of the history it has taken up.
  int seen_ = 0;
};

}  // namespace game
