#include "sat/table_constraint.hpp"

#include "base/bits.hpp"

namespace game {

TableConstraint::TableConstraint(const std::vector<Variable>& variables,
                                 const std::vector<Row>& rows, Values when_absent) {
  assert(rows.size() <= 64);
  for (const Variable variable : variables) {
    const int first = lookups_.size();
    offsets_.push_back(index_of(variable) - index_of(variables.front()));
    add_group(1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      Values allowed = all_values;
      for (const Literal literal : rows[row]) {
        if (variable_of(literal) == variable) allowed &= values_of(literal);
      }
      for (Values values = 0; values <= all_values; ++values) {
        const bool fits =
            values == 0 ? allowed == 0 || (allowed & when_absent) != 0 : (allowed & values) != 0;
        if (fits) lookups_[first + static_cast<int>(values)] |= Rows{1} << row;
      }
    }
  }
}

// Of the slots that were added last.
void TableConstraint::add_group(int slots) {
  assert(offsets_.size() <= most_slots);
  const unsigned states = 1U << shift_of(slots);
  groups_.push_back({shift_of(offsets_.size() - slots), states - 1, lookups_.size()});
  lookups_.resize(lookups_.size() + static_cast<int>(states));
}

void TableConstraint::join(const TableConstraint& other, int offset) {
  // For each row of the other table, the rows of this one that agree on the shared variables.
  Table<int, Rows> partners(64, ~Rows{0});
  std::vector<int> brought;
  for (int theirs = 0; theirs < other.slots(); ++theirs) {
    int ours = 0;
    while (ours < slots() && offsets_[ours] != offset + other.offsets_[theirs]) ++ours;
    if (ours == slots()) {
      brought.push_back(theirs);
      offsets_.push_back(offset + other.offsets_[theirs]);
      continue;
    }
    for (int row = 0; row < partners.size(); ++row) {
      Values allowed = 0;
      for (Values value = 1; value < all_values; value *= 2)
        allowed |= (other.rows_with(theirs, value) >> row & 1U) != 0 ? value : 0;
      partners[row] &= allowed == 0 ? 0 : rows_with(ours, allowed);
    }
  }

  const int first = lookups_.size();
  add_group(size_of(brought));
  for (int state = 0; first + state < lookups_.size(); ++state) {
    Rows fitting = ~Rows{0};
    int slot = 0;
    for (const int theirs : brought)
      fitting &= other.rows_with(theirs, values_at(static_cast<State>(state), slot++));
    for (; fitting != 0; fitting &= fitting - 1)
      lookups_[first + state] |= partners[lowest_bit(fitting)];
  }
}

TableConstraint::State TableConstraint::find_support(State state) const {
  Rows rows = ~Rows{0};
  for (int index = 0; index < groups_.size(); ++index) rows &= rows_that_fit(groups_[index], state);
  State support = 0;
  for (int index = 0; index < groups_.size(); ++index) {
    const Group group = groups_[index];
    unsigned kept = 0;
    for (unsigned first = 1; first < group.mask; first <<= values_per_variable) {
      const Rows* by_values =
          &lookups_[group.first] + (group.part_of(state) & ~(first * all_values));
      for (const unsigned value : {first, first * 2, first * 4, first * 8})
        kept |= (by_values[value] & rows) != 0 ? value : 0;
    }
    support |= State{kept} << group.shift;
  }
  return support & state;
}

TableConstraint::State TableConstraint::explain(State state, State given) const {
  // All the values of each slot that has any: an absent variable is no cause.
  const State any = state | state >> 1U;
  const State present = ((any | any >> 2U) & 0x1111111111111111U) * all_values & ~given;
  // Whole variables go back first, as that shortens the clause.
  for (const bool by_variable : {true, false})
    state = put_back(state, present & ~state, by_variable);
  return present & ~state;
}

// Gives the state as many of the missing values as it can without letting a row fit.
TableConstraint::State TableConstraint::put_back(State state, State missing,
                                                 bool by_variable) const {
  // The rows that fit the groups before each one, and those after it.
  std::array<Rows, most_slots + 1> before{{~Rows{0}}};
  const auto groups = static_cast<std::size_t>(groups_.size());
  for (std::size_t i = 0; i < groups; ++i)
    before[i + 1] = before[i] & rows_that_fit(groups_[static_cast<int>(i)], state);
  Rows after = ~Rows{0};
  for (std::size_t i = groups; i-- > 0;) {
    const Group group = groups_[static_cast<int>(i)];
    const Rows* lookup = &lookups_[group.first];
    unsigned values = group.part_of(state);
    const auto try_with = [&](unsigned more) {
      values |= (lookup[values | more] & before[i] & after) == 0 ? more : 0;
    };
    const unsigned lacking = group.part_of(missing);
    if (by_variable) {
      for (unsigned slot = all_values; slot <= group.mask; slot <<= values_per_variable)
        try_with(lacking & slot);
    } else {
      for (unsigned rest = lacking; rest != 0; rest &= rest - 1) try_with(lowest_of(rest));
    }
    after &= lookup[values];
    state |= State{values} << group.shift;
  }
  return state;
}

}  // namespace game
