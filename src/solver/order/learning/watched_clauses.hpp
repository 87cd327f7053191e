#pragma once

#include <cstdint>
#include <vector>

#include "solver/order/learning/assignment.hpp"

namespace game {

// Propagates stored clauses. A clause can force nothing while two of its literals are not false,
// so only its first two are watched, and undoing a literal costs nothing.
class WatchedClauses {
 public:
  explicit WatchedClauses(int variables) : lists_(2 * variables) {}

  void watch(const ClauseStore& store, Clause clause);
  void clear();

  // Takes up the literals that it has not seen yet. False on a conflict.
  bool propagate(Assignment& assignment);
  bool is_up_to_date(const Assignment& assignment) const { return seen_ == assignment.size(); }
  void backtrack(const Assignment& assignment) { seen_ = std::min(seen_, assignment.size()); }

  std::int64_t visits() const { return visits_; }

 private:
  struct Watch {
    // Another literal of the clause. While it is true, the clause need not be read.
    Literal blocker;
    Clause clause;
  };
  // A stretch of the pool. Most literals have no watch, and a vector each would double the memory.
  struct List {
    int first = 0;
    int size = 0;
    int capacity = 0;
  };

  void add(Literal literal, Watch watch);
  bool visit_watchers(Assignment& assignment, Literal falsified);
  Literal* find_replacement(Assignment& assignment, Clause clause);

  Table<Literal, List> lists_;
  Table<int, Watch> pool_;
  int seen_ = 0;
  std::int64_t visits_ = 0;
};

}  // namespace game
