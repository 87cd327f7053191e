#pragma once

namespace game {

// A yes-or-no question.
enum class Variable : int {};

// An answer to one: twice the variable for yes, and one more for no.
enum class Literal : int {};

constexpr int index_of(Variable variable) { return static_cast<int>(variable); }
constexpr int index_of(Literal literal) { return static_cast<int>(literal); }

constexpr Literal affirm(Variable variable) { return static_cast<Literal>(2 * index_of(variable)); }
constexpr Variable variable_of(Literal literal) {
  return static_cast<Variable>(static_cast<unsigned>(literal) / 2);
}
constexpr Literal operator~(Literal literal) {
  return static_cast<Literal>(static_cast<unsigned>(literal) ^ 1U);
}
constexpr Literal operator+(Literal literal, int shift) {
  return static_cast<Literal>(index_of(literal) + shift);
}

// Literals that lie side by side in memory.
struct Literals {
  const Literal* first;
  const Literal* last;

  const Literal* begin() const { return first; }
  const Literal* end() const { return last; }
};

}  // namespace game
