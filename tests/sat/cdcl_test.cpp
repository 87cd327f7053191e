// The CDCL solver, on problems that have nothing to do with boards.

#include "sat/cdcl.hpp"

#include <algorithm>

#include "base/random.hpp"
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
  for (int i = 0; i < variables; ++i) cdcl.allow_decision(static_cast<Variable>(i));
  for (const auto& clause : formula) cdcl.require(clause);
  cdcl.use({cdcl.watched()});
  Cdcl::Outcome outcome = Cdcl::Outcome::paused;
  while (outcome == Cdcl::Outcome::paused) outcome = cdcl.search(50);
  if (outcome == Cdcl::Outcome::unsatisfiable) return false;
  REQUIRE(holds(formula, [&](Literal literal) { return cdcl.assignment().is_true(literal); }));
  return true;
}

}  // namespace

TEST_CASE("CDCL agrees with a truth table on random formulas") {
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
    Pacer pacer;
    Cdcl cdcl(variables, pacer);
    REQUIRE(satisfies(cdcl, variables, formula) == expected);
    satisfiable += expected ? 1 : 0;
  }
  CHECK((satisfiable > 50 && satisfiable < 250));
}

// Each formula has a planted solution, and hardly any other, so an unsound clause would lose it.
TEST_CASE("CDCL keeps a planted solution through restarts and reductions") {
  constexpr int variables = 230;
  int most_conflicts = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    std::vector<Literal> solution;
    for (int i = 0; i < variables; ++i)
      solution.push_back(static_cast<Literal>(2 * i + random.below(2)));
    const auto is_planted = [&](Literal literal) {
      return solution[index_of(variable_of(literal))] == literal;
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
    cdcl.report_to(&audit);
    CHECK(satisfies(cdcl, variables, formula));
    CHECK(audit.faults() == 0);
    most_conflicts = std::max(most_conflicts, cdcl.conflicts());
  }
  CHECK(most_conflicts > 4500);
}

}  // namespace game::testing
