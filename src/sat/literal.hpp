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

// Variables come in groups of four, so that the truth of a group's literals fits one byte and can
// be read at once. Literal number `bit` of a group has that bit of the byte.
constexpr int variables_per_group = 4;
constexpr int literals_per_group = 2 * variables_per_group;

constexpr int group_of(Literal literal) {
  return static_cast<int>(static_cast<unsigned>(literal) / literals_per_group);
}
constexpr int bit_of(Literal literal) {
  return static_cast<int>(static_cast<unsigned>(literal) % literals_per_group);
}
constexpr Literal literal_at(int group, int bit) {
  return static_cast<Literal>(group * literals_per_group + bit);
}

// Literals that lie side by side in memory.
struct Literals {
  const Literal* first;
  const Literal* last;

  const Literal* begin() const { return first; }
  const Literal* end() const { return last; }
};

}  // namespace game
