#pragma once

#include <vector>

#include "sat/assignment.hpp"

namespace game {

// Picks the variable that the search decides next. That affects its speed, and never its answer.
class Brancher {
 public:
  virtual ~Brancher() = default;

  // Lets the search decide this variable. Those that are favoured tend to go first.
  virtual void allow(Variable variable, bool is_favoured) = 0;
  // False when every allowed variable has one value left.
  virtual bool choose(const Assignment& assignment, Variable& chosen) = 0;
  // Told before the levels above this one are undone.
  virtual void backtrack(const Assignment& assignment, int level) = 0;

  // The step at `cause` has been propagated, and the steps after it are its effects.
  virtual void notice_effects(const Assignment& /*assignment*/, int /*cause*/) {}
  virtual void notice_conflict(const std::vector<Variable>& /*involved*/) {}
  virtual std::int64_t work() const { return 0; }
};

}  // namespace game
