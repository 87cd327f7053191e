#pragma once

#include "sat/conflict_analysis.hpp"

namespace game {

// Hears every clause that a search comes to rely on, to share it or to audit it.
class ClauseSink {
 public:
  virtual ~ClauseSink() = default;

  virtual void hear_learned(const LearnedClause& clause) = 0;
  // One that another search found.
  virtual void hear_told(const LearnedClause& /*clause*/) {}
  // Each step from `first` on makes a clause with its causes, and so does the conflict.
  virtual void hear_steps(const Assignment& /*assignment*/, int /*first*/, bool /*has_conflict*/) {}
};

}  // namespace game
