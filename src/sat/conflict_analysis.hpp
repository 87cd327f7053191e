#pragma once

#include <cstdint>
#include <vector>

#include "sat/assignment.hpp"
#include "sat/vsids.hpp"

namespace game {

// A clause that follows from the problem. Its first literal is forced at `level`, where the others
// are all false; the second is the last of those to become so.
struct LearnedClause {
  std::vector<Literal> literals;
  int level = 0;
  int glue = 0;
};

// Traces a conflict back through the reasons to the nearest single literal of the current level
// that causes it (the first unique implication point). It does not drop the literals that others
// imply: here that costs more time than the shorter clauses save.
class ConflictAnalysis {
 public:
  ConflictAnalysis(int variables, Pacer& pacer) : variables_(variables, pacer) {}

  // Learned clauses may say `wider` in place of a yes that implies it. They are then a little
  // weaker, and much shorter where one literal stands in for many.
  void allow_stand_in(Variable variable, Literal wider) { variables_[variable].stand_in = wider; }

  // The conflict must have a literal of the current level. Conflicts are numbered from 1.
  const LearnedClause& analyse(Assignment& assignment, Vsids& vsids, int conflict_number);

  std::int64_t visits() const { return visits_; }

 private:
  struct Entry {
    // The last conflict whose analysis met the variable, so that no mark needs clearing.
    int met_in;
    // For its literal yes. Literal 0 means that there is none.
    Literal stand_in;
  };

  bool is_met(Literal literal) const {
    return variables_[variable_of(literal)].met_in == conflict_number_;
  }
  // False if it was met already.
  bool meet(Literal literal);
  void add_to_clause(const Assignment& assignment, Literal literal);
  void resolve(Assignment& assignment, Vsids& vsids);
  void find_levels(const Assignment& assignment);

  LearnedClause learned_;
  int conflict_number_ = 0;
  Table<Variable, Entry> variables_;
  Table<int, int> level_met_in_;
  std::int64_t visits_ = 0;
};

}  // namespace game
