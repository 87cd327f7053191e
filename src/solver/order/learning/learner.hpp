#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "solver/order/learning/assignment.hpp"
#include "solver/order/learning/brancher.hpp"
#include "solver/order/learning/conflict_analysis.hpp"
#include "solver/order/learning/watched_clauses.hpp"

namespace game {

// Constraints that propagate themselves, because they would be slow or large as clauses.
class Rules {
 public:
  virtual ~Rules() = default;

  // Implies all that it can. False on a conflict.
  virtual bool propagate(Assignment& assignment) = 0;
  // Asked when nothing more is implied, before a guess. False on a conflict.
  virtual bool check(Assignment& assignment) = 0;
  // Told after literals have been undone. Those are still on the trail, beyond its size.
  virtual void backtrack(const Assignment& assignment) = 0;
  // The last word on an assignment with no guess left to make. False on a conflict.
  virtual bool accept(Assignment& assignment) = 0;
};

// A depth-first search over yes-or-no questions that learns a clause from each conflict, so that it
// never makes the same mistake twice. It knows nothing of boards.
class Learner {
 public:
  enum class Outcome { paused, satisfied, unsatisfiable };

  explicit Learner(int variables);

  Assignment& assignment() { return assignment_; }
  const Assignment& assignment() const { return assignment_; }
  void allow_guess(Variable variable, int weight = 1) { brancher_.allow(variable, weight); }
  void allow_stand_in(Variable variable, Literal wider) {
    analysis_.allow_stand_in(variable, wider);
  }
  // States a clause of the problem, before the search begins.
  void require(const std::vector<Literal>& clause);
  // Adds a clause that is known to hold. It takes effect at the next restart.
  void tell(Lesson lesson) { told_.push_back(std::move(lesson)); }

  // From now on it keeps its lessons for take_lessons(), and restarts often enough to hear those of
  // others. It begins with these guesses for as long as they are open.
  void join_a_team(std::vector<Literal> first_guesses);
  std::vector<Lesson> take_lessons() { return std::exchange(lessons_, {}); }

  // Goes on for about `budget` more work. After `satisfied`, the rules must come to reject that
  // assignment before the search can go further.
  Outcome search(Rules& rules, std::int64_t budget);
  // Applies the rules and the clauses until neither implies more. False on a conflict.
  bool propagate(Rules& rules);

  std::int64_t work() const;
  int conflicts() const { return conflicts_; }

 private:
  bool choose(Literal& guess);
  void learn_from_conflict(Rules& rules);
  void backtrack(Rules& rules, int level);
  void restart(Rules& rules);
  void add_clause(const std::vector<Literal>& clause, int glue);
  Clause keep(const std::vector<Literal>& literals, int glue);
  bool is_time_to_forget();
  void forget_stale_clauses();

  Assignment assignment_;
  WatchedClauses watched_;
  Brancher brancher_;
  ConflictAnalysis analysis_;
  // The problem's own clauses lie between these two, and the learned ones after them.
  Clause first_required_{};
  Clause first_learned_{};
  std::vector<Lesson> told_;
  bool in_a_team_ = false;
  std::vector<Literal> first_guesses_;
  std::vector<Lesson> lessons_;
  std::vector<Literal> open_literals_;
  bool unsatisfiable_ = false;
  int conflicts_ = 0;
  int next_restart_ = 0;
  int next_forgetting_;
  int most_learned_words_;
  std::int64_t literals_undone_ = 0;
};

}  // namespace game
