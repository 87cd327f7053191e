#include "sat/table_constraint.hpp"

namespace game {

TableConstraint::TableConstraint(const std::vector<Variable>& variables,
                                 const std::vector<Row>& rows, Values when_absent) {
  assert(rows.size() <= 64);
  for (const Variable variable : variables) {
    std::array<std::uint64_t, all_values + 1> fitting{};
    for (std::size_t row = 0; row < rows.size(); ++row) {
      Values allowed = all_values;
      for (const Literal literal : rows[row]) {
        if (variable_of(literal) == variable) allowed &= values_of(literal);
      }
      for (Values values = 0; values <= all_values; ++values) {
        const bool fits =
            values == 0 ? allowed == 0 || (allowed & when_absent) != 0 : (allowed & values) != 0;
        if (fits) fitting[values] |= std::uint64_t{1} << row;
      }
    }
    offsets_.push_back(index_of(variable) - index_of(variables.front()));
    rows_.push_back(fitting);
  }
}

std::uint64_t TableConstraint::rows_that_fit(State state) const {
  std::uint64_t rows = ~std::uint64_t{0};
  for (int slot = 0; slot < slots(); ++slot) rows &= rows_[slot][values_at(state, slot)];
  return rows;
}

TableConstraint::State TableConstraint::find_support(State state) const {
  const std::uint64_t rows = rows_that_fit(state);
  State support = 0;
  for (int slot = 0; slot < slots(); ++slot) {
    for (Values value = 1; value < all_values; value *= 2) {
      if ((rows_[slot][value] & rows) != 0) support |= at_slot(value, slot);
    }
  }
  return support & state;
}

// Puts back what it can without letting such a row fit: whole variables first, then single values.
TableConstraint::State TableConstraint::find_explanation(State state, State unsupported) const {
  std::uint64_t forbidden = ~std::uint64_t{0};
  State missing = 0;
  for (int slot = 0; slot < slots(); ++slot) {
    if (values_at(unsupported, slot) != 0) forbidden = rows_[slot][values_at(unsupported, slot)];
    if (values_at(state, slot) != 0) missing |= at_slot(all_values, slot) & ~state;
  }
  const auto try_to_put_back = [&](State values) {
    values &= missing;
    if (values == 0 || (rows_that_fit(state | values) & forbidden) != 0) return;
    state |= values;
    missing &= ~values;
  };
  for (int slot = slots() - 1; slot >= 0; --slot) try_to_put_back(at_slot(all_values, slot));
  for (int slot = 0; slot < slots(); ++slot) {
    for (Values value = 1; value < all_values; value *= 2) try_to_put_back(at_slot(value, slot));
  }
  return missing;
}

}  // namespace game
