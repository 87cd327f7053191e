// Table constraints, against the list of all the assignments that they allow.

#include <algorithm>

#include "base/random.hpp"
#include "sat/table_constraint.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

using State = TableConstraint::State;
using Rows = std::vector<TableConstraint::Row>;

State state_of(Values of_a, Values of_b, Values of_c) { return of_a | of_b << 4U | of_c << 8U; }

// Each row gives each variable a single value.
Rows random_rows(Random& random, const std::vector<Variable>& variables, int count) {
  Rows rows(count);
  for (TableConstraint::Row& row : rows) {
    for (const Variable variable : variables)
      row.push_back(literal_of(variable, 1U << random.below(values_per_variable)));
  }
  return rows;
}

// For variables that are numbered as their slots.
State state_of(const TableConstraint::Row& row, int offset) {
  State state = 0;
  for (const Literal literal : row)
    state |= TableConstraint::at_slot(values_of(literal), index_of(variable_of(literal)) + offset);
  return state;
}

State support_among(const std::vector<State>& solutions, State state) {
  State support = 0;
  for (const State solution : solutions) support |= (solution & ~state) == 0 ? solution : 0;
  return support;
}

}  // namespace

TEST_CASE("a table keeps the values that are in a row that fits and explains the rest") {
  const Variable a{0};
  const Variable b{1};
  const Variable c{2};
  TableConstraint table({a, b, c},
                        {{literal_of(a, 1), literal_of(b, 2)},
                         {literal_of(a, 2), literal_of(c, 12)},
                         {literal_of(a, 4), literal_of(c, 0)}},
                        1);
  CHECK(table.supported(state_of(15, 15, 15)) == state_of(3, 15, 15));
  CHECK(table.supported(state_of(15, 13, 7)) == state_of(2, 13, 4));
  CHECK(table.explain(state_of(1, 13, 7), state_of(15, 0, 0)) == state_of(0, 2, 0));
  CHECK(table.supported(state_of(15, 12, 3)) == 0);
  CHECK(table.explain(state_of(15, 12, 3), 0) == state_of(0, 2, 12));
  // Where c is absent.
  CHECK(table.supported(state_of(15, 15, 0)) == state_of(5, 15, 0));
}

TEST_CASE("a joined table keeps just the values that fit both tables at once") {
  const std::vector<Variable> ours{Variable{0}, Variable{1}, Variable{2}};
  const std::vector<Variable> theirs{Variable{0}, Variable{1}, Variable{2}, Variable{3}};
  constexpr int slots = 5;
  constexpr State everything = (State{1} << 4U * slots) - 1;
  constexpr State shared = 0xFF0;
  Random random(4);
  int conflicts = 0;
  for (int round = 0; round < 50; ++round) {
    const Rows our_rows = random_rows(random, ours, 12);
    const Rows their_rows = random_rows(random, theirs, 24);
    TableConstraint table(ours, our_rows, 0);
    table.join(TableConstraint(theirs, their_rows, 0), 1);
    std::vector<State> solutions;
    for (const TableConstraint::Row& one : our_rows) {
      for (const TableConstraint::Row& other : their_rows) {
        if (((state_of(one, 0) ^ state_of(other, 1)) & shared) == 0)
          solutions.push_back(state_of(one, 0) | state_of(other, 1));
      }
    }

    for (int trial = 0; trial < 100; ++trial) {
      State state = 0;
      for (int slot = 0; slot < slots; ++slot)
        state |= TableConstraint::at_slot(random.between(1, 15), slot);
      REQUIRE(table.supported(state) == support_among(solutions, state));
      if (table.supported(state) != 0) continue;
      ++conflicts;
      // The explanation is of values that are gone, is enough, and has none to spare.
      const State given = trial % 2 == 0 ? 0 : random.next() & everything & ~state;
      const State causes = table.explain(state, given);
      const State left = everything & ~given & ~causes;
      REQUIRE((causes & (state | given)) == 0);
      REQUIRE(support_among(solutions, left) == 0);
      for (State rest = causes; rest != 0; rest &= rest - 1)
        REQUIRE(support_among(solutions, left | (rest & (~rest + 1))) != 0);
    }
  }
  CHECK((conflicts > 1000 && conflicts < 4000));
}

}  // namespace game::testing
