#pragma once

#include <cstdint>
#include <vector>

#include "sat/propagator.hpp"

namespace game {

// Propagates stored clauses. A clause can force nothing while two of its literals are not false,
// so only its first two are watched, and undoing a literal costs nothing.
class WatchedClauses final : public Propagator {
 public:
  WatchedClauses(int variables, Pacer& pacer) : lists_(2 * variables, pacer) {}

  void watch(const ClauseStore& store, Clause clause);
  void clear();

  bool propagate(Assignment& assignment) override;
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
  std::int64_t visits_ = 0;
};

}  // namespace game
