#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "sat/brancher.hpp"
#include "sat/clause_sink.hpp"
#include "sat/watched_clauses.hpp"

namespace game {

class Cdcl;

// Makes a search's first decisions, before its brancher has a say.
class Guide {
 public:
  virtual ~Guide() = default;

  // Asked whenever nothing more is implied. It may decide or backtrack, and says whether it did.
  virtual bool steer(Cdcl& cdcl) = 0;
  virtual void before_restart(Cdcl& /*cdcl*/) {}
};

// A CDCL solver (conflict-driven clause learning): a depth-first search over variables of a few
// values that learns a clause from each conflict. The clause keeps it from that mistake until the
// clause database is reduced. Propagators explain their deductions to it on demand, which is lazy
// clause generation. It knows nothing of boards.
//
// It does not own its propagators, guides and sinks, which must last for as long as it is used.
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
  // The same for one that this search has found, which its sinks hear.
  void announce(const LearnedClause& clause) {
    for (ClauseSink* sink : sinks_) sink->hear_learned(clause);
    tell(clause);
  }
  void report_to(ClauseSink& sink) { sinks_.push_back(&sink); }
  // The latest guide is asked first.
  void follow(Guide& guide) { guides_.push_back(&guide); }

  // Goes on for about `budget` more work. After `satisfied`, a propagator or a guide must come to
  // reject that assignment before the search can go further.
  Outcome search(std::int64_t budget);
  // Runs the propagators until none implies more. False on a conflict.
  bool propagate();
  bool accept();
  void learn_from_conflict();
  void backtrack(int level);
  void restart();
  // The stored clauses that forced a step above level 0. They record which branches are finished.
  std::vector<Clause> reasons() const;
  bool is_unsatisfiable() const { return unsatisfiable_; }

  std::int64_t work() const;
  int conflicts() const { return conflicts_; }

 private:
  bool steer_or_decide();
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
  std::vector<Guide*> guides_;
  std::vector<ClauseSink*> sinks_;
  // The problem's own clauses lie before this one.
  Clause first_learned_{};
  std::vector<LearnedClause> told_;
  std::vector<Literal> open_literals_;
  bool unsatisfiable_ = false;
  int conflicts_ = 0;
  int next_restart_ = 0;
  int next_reduction_;
  int most_learned_words_;
  std::int64_t steps_undone_ = 0;
};

}  // namespace game
