#pragma once

namespace game {

// A question with up to four answers, its values.
enum class Variable : int {};
constexpr auto no_variable = static_cast<Variable>(-1);

// A set of values, one bit each.
using Values = unsigned;
constexpr unsigned values_per_variable = 4;
constexpr Values all_values = (1U << values_per_variable) - 1;

// Says that a variable has one of a set of values. The set is in the low bits.
enum class Literal : int {};

constexpr int index_of(Variable variable) { return static_cast<int>(variable); }
constexpr Variable operator+(Variable variable, int offset) {
  return static_cast<Variable>(index_of(variable) + offset);
}

constexpr Literal literal_of(Variable variable, Values values) {
  return static_cast<Literal>(static_cast<unsigned>(variable) << values_per_variable | values);
}
constexpr Variable variable_of(Literal literal) {
  return static_cast<Variable>(static_cast<unsigned>(literal) >> values_per_variable);
}
constexpr Values values_of(Literal literal) { return static_cast<unsigned>(literal) & all_values; }
constexpr Literal operator~(Literal literal) {
  return static_cast<Literal>(static_cast<unsigned>(literal) ^ all_values);
}

// A literal with no values is false for good, whichever variable it names.
constexpr Literal false_literal = literal_of(Variable{}, 0);

constexpr Values lowest_of(Values values) { return values & (~values + 1); }
constexpr bool has_several(Values values) { return values != lowest_of(values); }

// Literals that lie side by side in memory.
struct Literals {
  const Literal* first;
  const Literal* last;

  const Literal* begin() const { return first; }
  const Literal* end() const { return last; }
};

}  // namespace game
