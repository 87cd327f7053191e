// The learning core, on problems that have nothing to do with boards.

#include "solver/order/learning/learner.hpp"

#include <algorithm>

#include "puzzle/random.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

using Formula = std::vector<std::vector<Literal>>;

class NoRules final : public Rules {
 public:
  bool propagate(Assignment& /*assignment*/) override { return true; }
  bool check(Assignment& /*assignment*/) override { return true; }
  void backtrack(const Assignment& /*assignment*/) override {}
  bool accept(Assignment& /*assignment*/) override { return true; }
};

template <typename IsTrue>
bool holds(const Formula& formula, IsTrue is_true) {
  return std::all_of(formula.begin(), formula.end(), [&](const std::vector<Literal>& clause) {
    return std::any_of(clause.begin(), clause.end(), is_true);
  });
}

bool learner_satisfies(Learner& learner, int variables, const Formula& formula) {
  for (int i = 0; i < variables; ++i) learner.allow_guess(static_cast<Variable>(i));
  for (const auto& clause : formula) learner.require(clause);
  NoRules rules;
  Learner::Outcome outcome = Learner::Outcome::paused;
  while (outcome == Learner::Outcome::paused) outcome = learner.search(rules, 50);
  if (outcome == Learner::Outcome::unsatisfiable) return false;
  REQUIRE(holds(formula, [&](Literal literal) { return learner.assignment().is_true(literal); }));
  return true;
}

}  // namespace

TEST_CASE("the learner agrees with a truth table on random formulas") {
  constexpr int variables = 10;
  Random random(3);
  int satisfiable = 0;
  for (int round = 0; round < 300; ++round) {
    Formula formula(48);
    for (auto& clause : formula) {
      std::vector<int> chosen{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
      random.shuffle(chosen);
      for (int i = 0; i < 3; ++i)
        clause.push_back(static_cast<Literal>(2 * chosen[i] + random.below(2)));
    }
    bool expected = false;
    for (int row = 0; row < 1 << variables && !expected; ++row) {
      expected = holds(formula, [&](Literal literal) {
        return (row >> index_of(variable_of(literal))) % 2 != index_of(literal) % 2;
      });
    }
    Learner learner(variables);
    REQUIRE(learner_satisfies(learner, variables, formula) == expected);
    satisfiable += expected ? 1 : 0;
  }
  CHECK((satisfiable > 50 && satisfiable < 250));
}

TEST_CASE("the learner stays right through restarts and forgetting") {
  constexpr int holes = 8;
  const auto sits = [](int pigeon, int hole) {
    return affirm(static_cast<Variable>(pigeon * holes + hole));
  };
  Formula formula;
  for (int pigeon = 0; pigeon <= holes; ++pigeon) {
    std::vector<Literal> somewhere;
    for (int hole = 0; hole < holes; ++hole) {
      somewhere.push_back(sits(pigeon, hole));
      for (int other = 0; other < pigeon; ++other)
        formula.push_back({~sits(pigeon, hole), ~sits(other, hole)});
    }
    formula.push_back(somewhere);
  }
  Learner learner(holes * (holes + 1));
  CHECK_FALSE(learner_satisfies(learner, holes * (holes + 1), formula));
  CHECK(learner.conflicts() > 2500);
}

}  // namespace game::testing
