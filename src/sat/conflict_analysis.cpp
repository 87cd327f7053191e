#include "sat/conflict_analysis.hpp"

#include <utility>

namespace game {

const LearnedClause& ConflictAnalysis::analyse(Assignment& assignment, Vsids& vsids,
                                               int conflict_number) {
  conflict_number_ = conflict_number;
  resolve(assignment, vsids);
  find_levels(assignment);
  return learned_;
}

bool ConflictAnalysis::meet(Literal literal) {
  if (is_met(literal)) return false;
  variables_[variable_of(literal)].met_in = conflict_number_;
  ++visits_;
  return true;
}

void ConflictAnalysis::add_to_clause(const Assignment& assignment, Literal literal) {
  const Literal wider = variables_[variable_of(literal)].stand_in;
  if (wider == Literal{} || literal != affirm(variable_of(literal)) ||
      !assignment.is_false(wider) || assignment.level_of(wider) == assignment.level()) {
    learned_.literals.push_back(literal);
  } else if (meet(wider)) {
    learned_.literals.push_back(wider);
  }
}

void ConflictAnalysis::resolve(Assignment& assignment, Vsids& vsids) {
  learned_.literals.assign(1, Literal{});
  int unresolved = 0;
  const int current_level = assignment.level();
  const auto include = [&](Literal literal) {
    // What holds at level 0 holds for good, and need not be said.
    if (!meet(literal) || assignment.level_of(literal) == 0) return;
    vsids.bump(variable_of(literal));
    if (assignment.level_of(literal) == current_level) {
      ++unresolved;
    } else {
      add_to_clause(assignment, literal);
    }
  };

  int latest = assignment.size();
  Reason reason = assignment.conflict();
  do {
    if (reason.shift == Reason::watched) {
      assignment.clauses().set(reason.clause, ClauseStore::last_use, conflict_number_);
    }
    assignment.for_each(reason, include);
    --latest;
    while (!is_met(assignment[latest])) --latest;
    reason = assignment.reason_of(assignment[latest]);
  } while (--unresolved > 0);
  learned_.literals.front() = ~assignment[latest];
}

void ConflictAnalysis::find_levels(const Assignment& assignment) {
  std::vector<Literal>& literals = learned_.literals;
  if (level_met_in_.size() < assignment.level()) level_met_in_.resize(assignment.level());
  learned_.level = 0;
  learned_.glue = 1;
  for (std::size_t i = 1; i < literals.size(); ++i) {
    const int level = assignment.level_of(literals[i]);
    learned_.glue += level_met_in_[level] == conflict_number_ ? 0 : 1;
    level_met_in_[level] = conflict_number_;
    if (level <= learned_.level) continue;
    learned_.level = level;
    std::swap(literals[1], literals[i]);
  }
}

}  // namespace game
