#include "sat/assignment.hpp"

namespace game {

Assignment::Assignment(int variables, Pacer& pacer)
    : values_(variables, all_values),
      root_values_(values_),
      removed_at_(variables, pacer),
      history_(variables * int{values_per_variable - 1}, pacer) {}

int Assignment::level_of(Literal literal) const {
  const std::array<int, values_per_variable>& levels = removed_at_[variable_of(literal)];
  int latest = 0;
  for (unsigned value = 0; value < values_per_variable; ++value) {
    latest = std::max(latest, levels[value] * static_cast<int>(values_of(literal) >> value & 1U));
  }
  return latest;
}

void Assignment::decide(Literal literal) {
  levels_.push_back({size_, explanations_.size()});
  narrow(literal, {});
}

void Assignment::deny_decisions(std::vector<Literal>& clause) const {
  clause.clear();
  for (int before = level(); before-- > 0;) clause.push_back(~decision_after(before));
}

void Assignment::backtrack(int level) {
  const Level undone = levels_[static_cast<std::size_t>(level)];
  while (size_ > undone.first_step) {
    const Narrowing& step = history_[--size_];
    values_[step.variable] = step.before;
  }
  explanations_.resize(undone.first_explanation);
  levels_.resize(static_cast<std::size_t>(level));
}

int Assignment::add_table(TableConstraint& table) {
  tables_.push_back(&table);
  return Reason::first_table + tables_.size() - 1;
}

bool Assignment::narrow_to(TableConstraint::State support, TableConstraint& table, int kind,
                           Variable place, TableConstraint::State state) {
  if (support == 0) {
    conflict_.clear();
    for_each_literal(table, place, table.explain(state, 0),
                     [&](Literal literal) { conflict_.push_back(literal); });
    return false;
  }
  for (TableConstraint::State lost = state & ~support; lost != 0;) {
    const int slot = lowest_bit(lost) / int{values_per_variable};
    narrow(literal_of(table.variable_at(place, slot), TableConstraint::values_at(support, slot)),
           {static_cast<std::uint16_t>(kind), static_cast<std::uint16_t>(slot), index_of(place),
            state});
    lost &= ~TableConstraint::at_slot(all_values, slot);
  }
  return true;
}

}  // namespace game
