#include "solver/order/learning/learner.hpp"

#include <algorithm>

namespace game {

constexpr int conflicts_between_restarts = 1000;
constexpr int conflicts_between_forgettings = 2000;

Learner::Learner(int variables)
    : assignment_(variables),
      watched_(variables),
      brancher_(variables),
      analysis_(variables),
      next_forgetting_(conflicts_between_forgettings),
      most_learned_words_(std::max(1500000, 2 * variables)) {}

void Learner::require(const std::vector<Literal>& clause) {
  if (first_required_ == first_learned_) first_required_ = assignment_.clauses().end();
  add_clause(clause, 0);
  first_learned_ = assignment_.clauses().end();
}

void Learner::join_a_team(std::vector<Literal> first_guesses) {
  in_a_team_ = true;
  first_guesses_ = std::move(first_guesses);
}

// Only at level 0, where true and false are for good.
void Learner::add_clause(const std::vector<Literal>& clause, int glue) {
  open_literals_.clear();
  for (const Literal literal : clause) {
    if (assignment_.is_true(literal)) return;
    if (!assignment_.is_false(literal)) open_literals_.push_back(literal);
  }
  if (open_literals_.empty()) {
    unsatisfiable_ = true;
  } else if (open_literals_.size() == 1) {
    assignment_.assign(open_literals_.front(), {});
  } else {
    keep(open_literals_, glue);
  }
}

Clause Learner::keep(const std::vector<Literal>& literals, int glue) {
  ClauseStore& store = assignment_.clauses();
  const Clause clause = store.add(literals);
  store.set(clause, ClauseStore::glue, glue);
  store.set(clause, ClauseStore::last_use, conflicts_);
  watched_.watch(store, clause);
  return clause;
}

Learner::Outcome Learner::search(Rules& rules, std::int64_t budget) {
  const std::int64_t pause_at = work() + budget;
  while (!unsatisfiable_) {
    Literal guess{};
    if (work() >= pause_at) return Outcome::paused;
    if (propagate(rules)) {
      if (conflicts_ >= next_restart_ || is_time_to_forget()) {
        restart(rules);
        continue;
      }
      if (choose(guess)) {
        assignment_.decide(guess);
        continue;
      }
      if (rules.accept(assignment_)) return Outcome::satisfied;
    }
    learn_from_conflict(rules);
  }
  return Outcome::unsatisfiable;
}

bool Learner::choose(Literal& guess) {
  for (const Literal literal : first_guesses_) {
    guess = literal;
    if (assignment_.is_open(guess)) return true;
  }
  return brancher_.choose(assignment_, guess);
}

bool Learner::propagate(Rules& rules) {
  while (rules.propagate(assignment_)) {
    if (watched_.is_up_to_date(assignment_)) return rules.check(assignment_);
    if (!watched_.propagate(assignment_)) break;
  }
  return false;
}

void Learner::learn_from_conflict(Rules& rules) {
  ++conflicts_;
  // A conflict that the rules find late may lie wholly below the current level.
  int level = 0;
  assignment_.for_each(assignment_.conflict(), [&](Literal literal) {
    level = std::max(level, assignment_.level_of(literal));
  });
  if (level == 0) {
    unsatisfiable_ = true;
    return;
  }
  if (level < assignment_.level()) {
    std::vector<Literal> conflict;
    assignment_.for_each(assignment_.conflict(),
                         [&](Literal literal) { conflict.push_back(literal); });
    backtrack(rules, level);
    assignment_.fail(assignment_.note(conflict));
  }

  const Lesson& lesson = analysis_.analyse(assignment_, brancher_, conflicts_);
  if (in_a_team_) lessons_.push_back(lesson);
  brancher_.decay();
  backtrack(rules, lesson.level);
  const Clause clause = lesson.literals.size() > 1 ? keep(lesson.literals, lesson.glue) : Clause{};
  assignment_.assign(lesson.literals.front(), {clause, 0});
}

void Learner::backtrack(Rules& rules, int level) {
  if (level >= assignment_.level()) return;
  const int kept = assignment_.size_at(level);
  literals_undone_ += assignment_.size() - kept;
  for (int i = kept; i < assignment_.size(); ++i) brancher_.reopen(variable_of(assignment_[i]));
  assignment_.backtrack(level);
  watched_.backtrack(assignment_);
  rules.backtrack(assignment_);
}

void Learner::restart(Rules& rules) {
  next_restart_ = conflicts_ + conflicts_between_restarts / (in_a_team_ ? 5 : 1);
  backtrack(rules, 0);
  if (is_time_to_forget()) forget_stale_clauses();
  for (const Lesson& lesson : told_) add_clause(lesson.literals, lesson.glue);
  told_.clear();
}

bool Learner::is_time_to_forget() {
  return conflicts_ >= next_forgetting_ ||
         assignment_.clauses().words_from(first_learned_) > most_learned_words_;
}

// Drops the least useful of the learned clauses. At level 0 no clause is needed as a reason.
void Learner::forget_stale_clauses() {
  next_forgetting_ = conflicts_ + conflicts_between_forgettings;
  ClauseStore& store = assignment_.clauses();
  const auto is_true = [&](Literal literal) { return assignment_.is_true(literal); };
  std::vector<std::pair<int, Clause>> ranked;
  for (Clause clause = first_learned_; clause != store.end(); clause = store.next(clause)) {
    const Literals literals = store.literals(clause);
    if (std::any_of(literals.begin(), literals.end(), is_true)) continue;
    const int idle = conflicts_ - store.get(clause, ClauseStore::last_use);
    ranked.emplace_back(idle + 500 * store.get(clause, ClauseStore::glue), clause);
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(ranked.size() * 85 / 100);
  std::vector<Clause> kept;
  int words = 0;
  for (const auto& entry : ranked) {
    words += ClauseStore::fields + store.get(entry.second, ClauseStore::length);
    if (words > most_learned_words_ / 4 * 3) break;
    kept.push_back(entry.second);
  }
  std::sort(kept.begin(), kept.end());
  store.drop_from(first_learned_, kept);

  watched_.clear();
  for (Clause clause = first_required_; clause != store.end(); clause = store.next(clause)) {
    watched_.watch(store, clause);
  }
}

std::int64_t Learner::work() const {
  return 4 * (literals_undone_ + assignment_.size() + analysis_.visits()) + watched_.visits();
}

}  // namespace game
