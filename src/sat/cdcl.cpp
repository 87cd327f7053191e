#include "sat/cdcl.hpp"

#include <algorithm>

namespace game {

// A restart is when other searches are heard, and when a guide may change course.
constexpr int conflicts_between_restarts = 300;
// In conflicts. The clauses of a longer stretch cost more to watch than they save.
constexpr int base_reduction_interval = 2000;
// It grows slowly, so that a long enough search keeps all that it needs.
constexpr int conflicts_per_longer_interval = 50;
// 6 MB, which leaves a judge's 64 MB room for the rest. A large problem gets more.
constexpr int words_for_learned_clauses = 1500000;
constexpr int learned_words_per_variable = 8;
// In a reduction, each level of glue weighs as much as lying idle for this many conflicts.
constexpr int idleness_per_glue = 600;

Cdcl::Cdcl(int variables, Pacer& pacer)
    : assignment_(variables, pacer),
      watched_(variables, pacer),
      analysis_(variables, pacer),
      next_reduction_(base_reduction_interval),
      most_learned_words_(
          std::max(words_for_learned_clauses, learned_words_per_variable * variables)) {}

void Cdcl::require(const std::vector<Literal>& clause) {
  add_clause(clause, 0);
  first_learned_ = assignment_.clauses().end();
}

// Only at level 0, where true and false are for good.
void Cdcl::add_clause(const std::vector<Literal>& clause, int glue) {
  open_literals_ = clause;
  std::sort(open_literals_.begin(), open_literals_.end());
  std::size_t kept = 0;
  for (Literal literal : open_literals_) {
    if (assignment_.is_false(literal)) continue;
    const Variable variable = variable_of(literal);
    if (kept > 0 && variable_of(open_literals_[kept - 1]) == variable) {
      literal = literal_of(variable, values_of(literal) | values_of(open_literals_[--kept]));
    }
    if (assignment_.is_true(literal)) return;
    open_literals_[kept++] = literal;
  }
  open_literals_.resize(kept);
  if (open_literals_.empty()) {
    unsatisfiable_ = true;
  } else if (open_literals_.size() == 1) {
    assignment_.narrow(open_literals_.front(), {});
  } else {
    keep(open_literals_, glue);
  }
}

Clause Cdcl::keep(const std::vector<Literal>& literals, int glue) {
  ClauseStore& store = assignment_.clauses();
  const Clause clause = store.add(literals);
  store.set(clause, ClauseStore::glue, glue);
  store.set(clause, ClauseStore::last_use, conflicts_);
  watched_.watch(store, clause);
  return clause;
}

Cdcl::Outcome Cdcl::search(std::int64_t budget) {
  const std::int64_t pause_at = work() + budget;
  while (!unsatisfiable_) {
    if (work() >= pause_at) return Outcome::paused;
    const int cause = assignment_.size() - 1;
    const bool consistent = propagate();
    if (assignment_.level() > 0) brancher_->notice_effects(assignment_, cause);
    if (consistent) {
      if (conflicts_ >= next_restart_ || is_time_to_reduce()) {
        restart();
        continue;
      }
      if (steer_or_decide()) continue;
      if (accept()) return Outcome::satisfied;
    }
    learn_from_conflict();
  }
  return Outcome::unsatisfiable;
}

bool Cdcl::steer_or_decide() {
  for (std::size_t i = guides_.size(); i-- > 0;) {
    if (guides_[i]->steer(*this)) return true;
  }
  Variable variable = no_variable;
  if (!brancher_->choose(assignment_, variable)) return false;
  // The lowest value goes first, so a problem gives that place to the one that settles the most.
  assignment_.decide(literal_of(variable, lowest_of(assignment_.values(variable))));
  return true;
}

bool Cdcl::propagate() {
  const int first = assignment_.size();
  bool consistent = true;
  for (auto next = propagators_.begin(); consistent && next != propagators_.end();) {
    const int size = assignment_.size();
    consistent = (*next)->propagate(assignment_);
    next = assignment_.size() == size ? next + 1 : propagators_.begin();
  }
  for (ClauseSink* sink : sinks_) sink->hear_steps(assignment_, first, !consistent);
  return consistent;
}

bool Cdcl::accept() {
  const bool accepted = std::all_of(propagators_.begin(), propagators_.end(),
                                    [&](Propagator* each) { return each->accept(assignment_); });
  for (ClauseSink* sink : sinks_) sink->hear_steps(assignment_, assignment_.size(), !accepted);
  return accepted;
}

void Cdcl::learn_from_conflict() {
  ++conflicts_;
  // A conflict that is found late may lie wholly below the current level.
  int level = 0;
  for (const Literal literal : assignment_.conflict())
    level = std::max(level, assignment_.level_of(literal));
  if (level == 0) {
    unsatisfiable_ = true;
    return;
  }
  backtrack(level);

  const LearnedClause& learned = analysis_.analyse(assignment_, conflicts_);
  for (ClauseSink* sink : sinks_) sink->hear_learned(learned);
  if (brancher_) brancher_->notice_conflict(analysis_.involved());
  backtrack(learned.level);  // A backjump: the decisions in between had no part in the conflict.
  if (learned.literals.size() == 1) return add_clause(learned.literals, 0);
  const Clause clause = keep(learned.literals, learned.glue);
  assignment_.narrow(learned.literals.front(), {Reason::watched, 0, static_cast<int>(clause), 0});
}

void Cdcl::backtrack(int level) {
  if (level >= assignment_.level()) return;
  steps_undone_ += assignment_.size() - assignment_.size_at(level);
  if (brancher_) brancher_->backtrack(assignment_, level);
  assignment_.backtrack(level);
  for (Propagator* propagator : propagators_) propagator->backtrack(assignment_);
}

void Cdcl::restart() {
  next_restart_ = conflicts_ + conflicts_between_restarts;
  for (Guide* guide : guides_) guide->before_restart(*this);
  favour_reasons();
  backtrack(0);
  if (is_time_to_reduce()) reduce();
  for (const LearnedClause& clause : told_) {
    for (ClauseSink* sink : sinks_) sink->hear_told(clause);
    add_clause(clause.literals, clause.glue);
  }
  told_.clear();
}

std::vector<Clause> Cdcl::reasons() const {
  std::vector<Clause> clauses;
  if (assignment_.level() == 0) return clauses;
  for (int i = assignment_.size_at(0); i < assignment_.size(); ++i) {
    if (assignment_[i].reason.kind == Reason::watched)
      clauses.push_back(static_cast<Clause>(assignment_[i].reason.first));
  }
  return clauses;
}

// If a reduction dropped them, a long search could go round the same branches for ever.
void Cdcl::favour_reasons() {
  for (const Clause clause : reasons()) {
    assignment_.clauses().set(clause, ClauseStore::glue, 0);
    assignment_.clauses().set(clause, ClauseStore::last_use, conflicts_);
  }
}

bool Cdcl::is_time_to_reduce() {
  return conflicts_ >= next_reduction_ ||
         assignment_.clauses().words_from(first_learned_) > most_learned_words_;
}

// Drops the least useful of the learned clauses. At level 0 no clause is needed as a reason.
void Cdcl::reduce() {
  next_reduction_ =
      conflicts_ + base_reduction_interval + conflicts_ / conflicts_per_longer_interval;
  ClauseStore& store = assignment_.clauses();
  const auto is_true = [&](Literal literal) { return assignment_.is_true(literal); };
  std::vector<std::pair<int, Clause>> ranked;
  for (Clause clause = first_learned_; clause != store.end(); clause = store.next(clause)) {
    const Literals literals = store.literals(clause);
    if (std::any_of(literals.begin(), literals.end(), is_true)) continue;
    const int idle = conflicts_ - store.get(clause, ClauseStore::last_use);
    // A clause of two literals costs next to nothing, and may record a finished cube.
    const bool is_binary = store.get(clause, ClauseStore::length) == 2;
    ranked.emplace_back(
        is_binary ? 0 : idle + idleness_per_glue * store.get(clause, ClauseStore::glue), clause);
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(ranked.size() / 2);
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
  for (Clause clause{}; clause != store.end(); clause = store.next(clause)) {
    watched_.watch(store, clause);
  }
}

std::int64_t Cdcl::work() const {
  // Weighted so that a unit takes about the same time in each part.
  constexpr int work_per_step = 7;
  constexpr int work_per_cause = 4;
  std::int64_t work =
      work_per_step * (steps_undone_ + assignment_.size()) + work_per_cause * analysis_.visits();
  for (const Propagator* propagator : propagators_) work += propagator->work();
  return work + (brancher_ ? brancher_->work() : 0);
}

}  // namespace game
