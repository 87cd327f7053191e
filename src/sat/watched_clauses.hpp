#pragma once

#include <cstdint>
#include <vector>

#include "sat/propagator.hpp"

namespace game {

// Propagates stored clauses. A clause can force nothing while two of its literals are not false,
// so only its first two are watched, and undoing a step costs nothing.
class WatchedClauses final : public Propagator {
 public:
  WatchedClauses(int variables, Pacer& pacer) : variables_(variables, pacer), lists_(1) {}

  void watch(const ClauseStore& store, Clause clause);
  void clear();

  bool propagate(Assignment& assignment) override;
  std::int64_t work() const override { return visits_; }

 private:
  struct Watch {
    // Another literal of the clause. While it is true, the clause need not be read.
    Literal blocker;
    Clause clause;
  };
  // A stretch of the pool.
  struct List {
    int first = 0;
    int size = 0;
    int capacity = 0;
  };

  // A variable gets a list for each of its literals when the first is watched.
  struct Lists {
    // 0 until then.
    int first = 0;
    // A bit for each list that is not empty.
    std::uint32_t used = 0;
  };

  List& list_of(Literal literal) {
    return lists_[variables_[variable_of(literal)].first + static_cast<int>(values_of(literal))];
  }
  void add(Literal literal, Watch watch);
  bool visit_watchers(Assignment& assignment, Literal falsified);
  Literal* find_replacement(Assignment& assignment, Clause clause);

  Table<Variable, Lists> variables_;
  Table<int, List> lists_;
  Table<int, Watch> pool_;
  std::int64_t visits_ = 0;
};

}  // namespace game
