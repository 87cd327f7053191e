#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "sat/brancher.hpp"
#include "sat/conflict_analysis.hpp"
#include "sat/watched_clauses.hpp"

namespace game {

// Hears the clauses that a search derives, to share them or to audit them.
class ClauseSink {
 public:
  virtual ~ClauseSink() = default;

  // An explanation comes with no glue.
  virtual void take(const LearnedClause& clause) = 0;
  virtual bool wants_explanations() const { return false; }
};

// A CDCL solver (conflict-driven clause learning): a depth-first search over variables of a few
// values that learns a clause from each conflict. The clause keeps it from that mistake until the
// clause database is reduced. It knows nothing of boards.
class Cdcl {
 public:
  enum class Outcome { paused, satisfied, unsatisfiable };

  Cdcl(int variables, Pacer& pacer);

  Assignment& assignment() { return assignment_; }
  const Assignment& assignment() const { return assignment_; }
  // The list runs in order, and from its head again whenever something is implied, so the cheapest
  // go first. watched() must be on it.
  void use(std::vector<Propagator*> propagators) { propagators_ = std::move(propagators); }
  Propagator* watched() { return &watched_; }
  // A search needs one, though propagation alone does not.
  void branch_by(std::unique_ptr<Brancher> brancher) { brancher_ = std::move(brancher); }
  void allow_stand_in(Variable variable, Variable wider, const ConflictAnalysis::Images& images) {
    analysis_.allow_stand_in(variable, wider, images);
  }
  // States a clause of the problem, before the search begins.
  void require(const std::vector<Literal>& clause);
  // Adds a clause that is known to hold. It takes effect at the next restart.
  void tell(LearnedClause clause) { told_.push_back(std::move(clause)); }
  void report_to(ClauseSink* sink) { sink_ = sink; }
  // It puts these decisions before all others, and restarts often enough to hear
  // what other searches tell it.
  void cooperate(std::vector<Literal> first_decisions);
  // These are decided before any variable, in this order, for as long as one is open.
  void decide_first(Literal literal) { first_decisions_.push_back(literal); }

  // Goes on for about `budget` more work. After `satisfied`, a propagator must come to reject that
  // assignment before the search can go further.
  Outcome search(std::int64_t budget);
  // Runs the propagators until none implies more. False on a conflict.
  bool propagate();
  bool accept();
  void learn_from_conflict();
  void backtrack(int level);
  bool is_unsatisfiable() const { return unsatisfiable_; }

  std::int64_t work() const;
  int conflicts() const { return conflicts_; }

 private:
  bool choose(Literal& decision);
  void report_explanations(int first, bool has_conflict);
  void restart();
  void add_clause(const std::vector<Literal>& clause, int glue);
  Clause keep(const std::vector<Literal>& literals, int glue);
  void favour_reasons();
  bool is_time_to_reduce();
  void reduce();

  Assignment assignment_;
  WatchedClauses watched_;
  std::unique_ptr<Brancher> brancher_;
  ConflictAnalysis analysis_;
  std::vector<Propagator*> propagators_;
  ClauseSink* sink_ = nullptr;
  // The problem's own clauses lie before this one.
  Clause first_learned_{};
  std::vector<LearnedClause> told_;
  std::vector<Literal> first_decisions_;
  std::vector<Literal> open_literals_;
  bool unsatisfiable_ = false;
  int conflicts_ = 0;
  int conflicts_between_restarts_ = 1000;
  int next_restart_ = 0;
  int next_reduction_;
  int most_learned_words_;
  std::int64_t steps_undone_ = 0;
};

}  // namespace game
