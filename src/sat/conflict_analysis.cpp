#include "sat/conflict_analysis.hpp"

#include <utility>

namespace game {

// Of earlier levels. With 40, islands of pillars took about a fifth more conflicts than with no
// limit.
constexpr int most_literals = 100;

const LearnedClause& ConflictAnalysis::analyse(Assignment& assignment, int conflict_number) {
  met_.clear();
  const int first_recent = assignment.size_at(assignment.level() - 1);
  for (int i = first_recent; i < assignment.size(); ++i) {
    variables_[assignment[i].variable].recent |= static_cast<std::uint8_t>(assignment[i].removed());
  }
  Variable forced = resolve(assignment, conflict_number);
  if (forced == no_variable) forced = blame_decisions(assignment);
  // From the back, as stand-ins join the list meanwhile.
  for (std::size_t i = met_.size(); i-- > 0;) {
    if (met_[i] != forced) use_stand_in(assignment, met_[i]);
  }
  learned_.literals.assign(1, literal_of(forced, variables_[forced].needed));
  for (const Variable variable : met_) {
    Entry& entry = variables_[variable];
    if (entry.needed != 0 && variable != forced)
      learned_.literals.push_back(literal_of(variable, entry.needed));
    entry.needed = 0;
    entry.is_met = false;
  }
  for (int i = first_recent; i < assignment.size(); ++i)
    variables_[assignment[i].variable].recent = 0;
  find_levels(assignment, conflict_number);
  return learned_;
}

ConflictAnalysis::Entry& ConflictAnalysis::meet(Variable variable) {
  Entry& entry = variables_[variable];
  if (!entry.is_met) met_.push_back(variable);
  entry.is_met = true;
  return entry;
}

Variable ConflictAnalysis::blame_decisions(const Assignment& assignment) {
  for (const Variable variable : met_) variables_[variable].needed = 0;
  assignment.deny_decisions(learned_.literals);
  for (const Literal literal : learned_.literals) {
    const Variable variable = variable_of(literal);
    meet(variable).needed |=
        static_cast<std::uint8_t>(values_of(literal) & assignment.root_values(variable));
  }
  return variable_of(learned_.literals.front());
}

// Replaces the latest loss that is needed by its causes, until one variable has all the recent
// ones. It gives none where it gives up.
Variable ConflictAnalysis::resolve(Assignment& assignment, int conflict_number) {
  int recent_variables = 0;
  // Where there are very many decisions, denying them is no shorter.
  int room = std::max(most_literals, assignment.level());
  // What the clause has already, and what is gone for good, need not be said. A table that leans on
  // those adds fewer literals.
  const auto granted = [&](Variable variable) {
    return variables_[variable].needed | (all_values & ~assignment.root_values(variable));
  };
  const auto include = [&](Literal literal) {
    const Variable variable = variable_of(literal);
    const Values fresh = values_of(literal) & ~granted(variable);
    if (fresh == 0) return;
    ++visits_;
    Entry& entry = meet(variable);
    room -= static_cast<int>((entry.needed | (fresh & entry.recent)) == 0 &&
                             entry.stand_in == no_variable);
    recent_variables += static_cast<int>((fresh & entry.recent) != 0) &
                        static_cast<int>((entry.needed & entry.recent) == 0);
    entry.needed |= static_cast<std::uint8_t>(fresh);
  };

  for (const Literal literal : assignment.conflict()) include(literal);
  for (int latest = assignment.size() - 1;; --latest) {
    const Narrowing& step = assignment[latest];
    Entry& entry = variables_[step.variable];
    const Values needed = entry.needed & step.removed();
    if (needed == 0) continue;
    if (recent_variables == 1) return step.variable;
    if (room < 0 || step.reason.kind == Reason::decisions) return no_variable;
    entry.needed ^= static_cast<std::uint8_t>(needed);
    recent_variables -= static_cast<int>((entry.needed & entry.recent) == 0);
    if (step.reason.kind == Reason::watched) {
      assignment.clauses().set(static_cast<Clause>(step.reason.first), ClauseStore::last_use,
                               conflict_number);
    }
    assignment.for_each_cause(step, needed, granted, include);
  }
}

void ConflictAnalysis::use_stand_in(const Assignment& assignment, Variable variable) {
  Entry& entry = variables_[variable];
  if (entry.stand_in == no_variable || entry.needed == 0) return;
  Values image = 0;
  for (unsigned value = 0; value < values_per_variable; ++value)
    image |= (entry.needed >> value & 1U) * images_[value];
  // The image must have been false below this level too, or the clause would force nothing there.
  if ((image & (assignment.values(entry.stand_in) | variables_[entry.stand_in].recent)) != 0)
    return;
  meet(entry.stand_in).needed |=
      static_cast<std::uint8_t>(image & assignment.root_values(entry.stand_in));
  entry.needed = 0;
}

void ConflictAnalysis::find_levels(const Assignment& assignment, int conflict_number) {
  std::vector<Literal>& literals = learned_.literals;
  if (level_met_in_.size() < assignment.level()) level_met_in_.resize(assignment.level());
  learned_.level = 0;
  learned_.glue = 1;
  for (std::size_t i = 1; i < literals.size(); ++i) {
    const int level = assignment.level_of(literals[i]);
    learned_.glue += level_met_in_[level] == conflict_number ? 0 : 1;
    level_met_in_[level] = conflict_number;
    if (level <= learned_.level) continue;
    learned_.level = level;
    std::swap(literals[1], literals[i]);
  }
}

}  // namespace game
