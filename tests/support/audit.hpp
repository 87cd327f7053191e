#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "sat/cdcl.hpp"

namespace game::testing {

// Counts the clauses, from every source, that exclude a known solution.
class Audit final : public ClauseSink {
 public:
  explicit Audit(std::function<bool(Literal)> is_true) : is_true_(std::move(is_true)) {}

  void hear_learned(const LearnedClause& clause) override { check(clause.literals, learned_); }
  void hear_told(const LearnedClause& clause) override { check(clause.literals, told_); }
  void hear_steps(const Assignment& assignment, int first, bool has_conflict) override {
    for (int i = first; i < assignment.size(); ++i) {
      const Narrowing& step = assignment[i];
      for (Values rest = step.removed(); rest != 0; rest -= lowest_of(rest)) {
        // Only the loss of the solution's own value needs a cause that the solution has.
        std::vector<Literal> clause{~literal_of(step.variable, lowest_of(rest))};
        const bool needs_a_cause = !is_true_(clause.front());
        if (needs_a_cause && step.reason.kind == Reason::decisions) {
          for (int level = 0; level < assignment.level(); ++level)
            clause.push_back(~assignment.decision_after(level));
        } else if (needs_a_cause) {
          assignment.for_each_cause(
              step, lowest_of(rest), [](Variable /*variable*/) { return Values{0}; },
              [&](Literal cause) { clause.push_back(cause); });
        }
        check(clause, explanations_);
      }
    }
    if (has_conflict) check(assignment.conflict(), explanations_);
  }

  int faults() const { return faults_; }
  std::int64_t learned() const { return learned_; }
  std::int64_t told() const { return told_; }
  std::int64_t explanations() const { return explanations_; }

 private:
  void check(const std::vector<Literal>& clause, std::int64_t& heard) {
    ++heard;
    if (std::none_of(clause.begin(), clause.end(), is_true_)) ++faults_;
  }

  std::function<bool(Literal)> is_true_;
  int faults_ = 0;
  std::int64_t learned_ = 0;
  std::int64_t told_ = 0;
  std::int64_t explanations_ = 0;
};

}  // namespace game::testing
