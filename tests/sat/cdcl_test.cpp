// The CDCL solver, on problems that have nothing to do with boards.

#include "sat/cdcl.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "sat/vsids.hpp"
#include "support/audit.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

using Formula = std::vector<std::vector<Literal>>;

template <typename IsTrue>
bool holds(const Formula& formula, IsTrue is_true) {
  return std::all_of(formula.begin(), formula.end(), [&](const std::vector<Literal>& clause) {
    return std::any_of(clause.begin(), clause.end(), is_true);
  });
}

bool satisfies(Cdcl& cdcl, int variables, const Formula& formula) {
  Pacer pacer;
  auto brancher = std::make_unique<Vsids>(variables, pacer);
  for (int i = 0; i < variables; ++i) brancher->allow(static_cast<Variable>(i), false);
  cdcl.branch_by(std::move(brancher));
  for (const auto& clause : formula) cdcl.require(clause);
  cdcl.use({cdcl.watched()});
  Cdcl::Outcome outcome = Cdcl::Outcome::paused;
  while (outcome == Cdcl::Outcome::paused) outcome = cdcl.search(50);
  if (outcome == Cdcl::Outcome::unsatisfiable) return false;
  REQUIRE(holds(formula, [&](Literal literal) { return cdcl.assignment().is_true(literal); }));
  return true;
}

// With the next, it makes a search try every assignment in turn, and learn nothing else.
class FirstOpenVariable final : public Brancher {
 public:
  void allow(Variable /*variable*/, bool /*is_favoured*/) override {}
  bool choose(const Assignment& assignment, Variable& chosen) override {
    for (int i = 0; i < assignment.count_variables(); ++i) {
      chosen = static_cast<Variable>(i);
      if (assignment.is_open(chosen)) return true;
    }
    return false;
  }
  void backtrack(const Assignment& /*assignment*/, int /*level*/) override {}
};

struct RejectEach final : Propagator {
  bool propagate(Assignment& /*assignment*/) override { return true; }
  bool accept(Assignment& assignment) override {
    ++rejected;
    std::vector<Literal> some_other;
    for (int i = 0; i < assignment.count_variables(); ++i) {
      const auto variable = static_cast<Variable>(i);
      some_other.push_back(~literal_of(variable, assignment.values(variable)));
    }
    return assignment.fail(some_other);
  }

  int rejected = 0;
};

}  // namespace

TEST_CASE("CDCL agrees with a truth table on random formulas") {
  constexpr int variables = 5;
  Random random(3);
  int satisfiable = 0;
  for (int round = 0; round < 1000; ++round) {
    // A clause may speak of a variable twice.
    Formula formula(40);
    for (auto& clause : formula) {
      for (int i = 0; i < 3; ++i) {
        clause.push_back(
            literal_of(static_cast<Variable>(random.below(variables)), random.between(1, 14)));
      }
    }
    bool expected = false;
    for (int row = 0; row < 1 << 2 * variables && !expected; ++row) {
      expected = holds(formula, [&](Literal literal) {
        return (values_of(literal) >> (row >> 2 * index_of(variable_of(literal))) % 4) % 2 == 1;
      });
    }
    Pacer pacer;
    Cdcl cdcl(variables, pacer);
    REQUIRE(satisfies(cdcl, variables, formula) == expected);
    satisfiable += expected ? 1 : 0;
  }
  CHECK((satisfiable > 150 && satisfiable < 850));
}

// Each formula has a planted solution, and hardly any other, so an unsound clause would lose it.
TEST_CASE("CDCL keeps a planted solution through restarts and reductions") {
  constexpr int variables = 230;
  int most_conflicts = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    std::vector<Literal> solution;
    solution.reserve(variables);
    for (int i = 0; i < variables; ++i)
      solution.push_back(literal_of(static_cast<Variable>(i), random.chance(50) ? 3 : 12));
    const auto is_planted = [&](Literal literal) {
      return (lowest_of(values_of(solution[index_of(variable_of(literal))])) &
              values_of(literal)) != 0;
    };

    Formula formula;
    while (formula.size() < variables * 46 / 10) {
      std::vector<Literal> clause = solution;
      random.shuffle(clause);
      clause.resize(3);
      // With a literal of each sign in every clause, counting signs does not give the solution
      // away.
      clause[0] = ~clause[0];
      if (random.chance(50)) clause[1] = ~clause[1];
      formula.push_back(clause);
    }
    Pacer pacer;
    Cdcl cdcl(variables, pacer);
    Audit audit(is_planted);
    cdcl.report_to(audit);
    CHECK(satisfies(cdcl, variables, formula));
    CHECK(audit.faults() == 0);
    most_conflicts = std::max(most_conflicts, cdcl.conflicts());
  }
  CHECK(most_conflicts > 4500);
}

TEST_CASE("CDCL does not search again what it had finished before a reduction") {
  constexpr int variables = 8;
  constexpr int assignments = 1 << 2 * variables;
  Pacer pacer;
  Cdcl cdcl(variables, pacer);
  RejectEach reject_each;
  cdcl.use({cdcl.watched(), &reject_each});
  cdcl.branch_by(std::make_unique<FirstOpenVariable>());
  while (!cdcl.is_unsatisfiable() && reject_each.rejected <= assignments) cdcl.search(1000);
  CHECK(cdcl.is_unsatisfiable());
  CHECK(reject_each.rejected == assignments);
}

}  // namespace game::testing
