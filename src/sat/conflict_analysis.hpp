#pragma once

#include <cstdint>
#include <vector>

#include "sat/assignment.hpp"

namespace game {

// A clause that follows from the problem. Its first literal is forced at `level`, where the others
// are all false; the second is the last of those to become so.
struct LearnedClause {
  std::vector<Literal> literals;
  int level = 0;
  int glue = 0;
};

// Traces a conflict back through the causes to the nearest single variable of the current level
// that brings it about (the first unique implication point).
//
// A clause of many literals tells of the whole board, and is hardly ever of use again, yet it costs
// the most to trace and to watch. So where the trace grows that wide, or meets a step that has no
// explanation, the clause just denies the decisions (the decision scheme).
class ConflictAnalysis {
 public:
  // For each value of a variable, the values of its stand-in that go with it.
  using Images = std::array<Values, values_per_variable>;

  ConflictAnalysis(int variables, Pacer& pacer) : variables_(variables, pacer) {}

  // Learned clauses may speak of `wider` in place of the variable. They are then a little weaker,
  // and much shorter where one variable stands in for many. All stand-ins have the same images.
  //
  // In every solution, each value of the variable must go with one of its images. A literal then
  // implies its image, so a clause still holds with the image in the literal's place.
  void allow_stand_in(Variable variable, Variable wider, const Images& images) {
    variables_[variable].stand_in = wider;
    images_ = images;
  }

  // The conflict must have a literal of the current level. Conflicts are numbered from 1.
  const LearnedClause& analyse(Assignment& assignment, int conflict_number);
  // The variables that the last conflict was traced through.
  const std::vector<Variable>& involved() const { return met_; }

  std::int64_t visits() const { return visits_; }

 private:
  struct Entry {
    // The values whose loss the conflict rests on, and those that were lost at the current level.
    std::uint8_t needed = 0;
    std::uint8_t recent = 0;
    bool is_met = false;
    Variable stand_in = no_variable;
  };

  Entry& meet(Variable variable);
  Variable resolve(Assignment& assignment, int conflict_number);
  Variable blame_decisions(const Assignment& assignment);
  void use_stand_in(const Assignment& assignment, Variable variable);
  void find_levels(const Assignment& assignment, int conflict_number);

  LearnedClause learned_;
  Table<Variable, Entry> variables_;
  std::vector<Variable> met_;
  Images images_{};
  // The last conflict whose clause had a literal of each level.
  Table<int, int> level_met_in_;
  std::int64_t visits_ = 0;
};

}  // namespace game
