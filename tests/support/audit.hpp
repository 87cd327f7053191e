#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "sat/cdcl.hpp"

namespace game::testing {

// Counts the learned clauses and explanations that exclude a known solution.
class Audit final : public ClauseSink {
 public:
  explicit Audit(std::function<bool(Literal)> is_true) : is_true_(std::move(is_true)) {}

  void take(const LearnedClause& clause) override {
    ++(clause.glue == 0 ? explanations_ : learned_);
    if (std::none_of(clause.literals.begin(), clause.literals.end(), is_true_)) ++faults_;
  }
  bool wants_explanations() const override { return true; }

  int faults() const { return faults_; }
  std::int64_t learned() const { return learned_; }
  std::int64_t explanations() const { return explanations_; }

 private:
  std::function<bool(Literal)> is_true_;
  int faults_ = 0;
  std::int64_t learned_ = 0;
  std::int64_t explanations_ = 0;
};

}  // namespace game::testing
