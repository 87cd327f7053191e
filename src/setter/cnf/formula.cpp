#include "setter/cnf/formula.hpp"

#include <algorithm>
#include <utility>

namespace game {

Formula::Literals Formula::new_variables(int count) {
  Literals variables;
  while (count-- > 0) variables.push_back(new_variable());
  return variables;
}

void Formula::add(const Literals& clause) {
  for (const int literal : clause) text_ += std::to_string(literal) + ' ';
  text_ += "0\n";
  ++clauses_;
}

void Formula::add_exactly_one(const Literals& literals) {
  add(literals);
  // The literals exclude each other in pairs. To keep the pairs few, each group of six is replaced
  // by a new variable, which is true if any literal so far is. This is a ladder encoding.
  constexpr std::size_t few = 6;
  Literals earlier;
  for (const int literal : literals) {
    for (const int other : earlier) add({-other, -literal});
    earlier.push_back(literal);
    if (earlier.size() < few) continue;
    const int any_earlier = new_variable();
    for (const int other : earlier) add({-other, any_earlier});
    earlier = {any_earlier};
  }
}

// Adds up the literals in pairs, and then the sums in pairs, until one sum is left. This encoding
// is called a totalizer.
void Formula::add_at_most(int most, const Literals& literals) {
  const auto too_many = static_cast<std::size_t>(most) + 1;
  if (literals.size() < too_many) return;
  std::vector<Literals> sums;
  for (const int literal : literals) sums.push_back({literal});
  while (sums.size() > 1) {
    std::vector<Literals> fewer;
    for (std::size_t i = 0; i < sums.size(); i += 2)
      fewer.push_back(i + 1 < sums.size() ? unary_sum(sums[i], sums[i + 1], too_many) : sums[i]);
    sums = std::move(fewer);
  }
  add({-sums.front().back()});
}

// In unary, digit k of a number, counted from 1, is true if the number is at least k.
Formula::Literals Formula::unary_sum(const Literals& a, const Literals& b,
                                     std::size_t most_digits) {
  Literals sum = new_variables(static_cast<int>(std::min(a.size() + b.size(), most_digits)));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = i == 0 ? 1 : 0; j <= b.size() && i + j <= sum.size(); ++j) {
      Literals clause{sum[i + j - 1]};
      if (i > 0) clause.push_back(-a[i - 1]);
      if (j > 0) clause.push_back(-b[j - 1]);
      add(clause);
    }
  }
  return sum;
}

void Formula::add_less(int condition, const Literals& a, const Literals& b) {
  // The comparison is undecided until a has a 0 where b has a 1. Until then, no bit of a may be
  // higher than that of b. After the last bit it must be decided.
  int is_undecided = condition;
  for (std::size_t bit = 0; bit < a.size(); ++bit) {
    const int stays_undecided = new_variable();
    add({-is_undecided, -a[bit], b[bit]});
    add({-is_undecided, -a[bit], stays_undecided});
    add({-is_undecided, b[bit], stays_undecided});
    is_undecided = stays_undecided;
  }
  add({-is_undecided});
}

void Formula::add_equal(int condition, const Literals& a, const Literals& b) {
  for (std::size_t bit = 0; bit < a.size(); ++bit) {
    add({-condition, -a[bit], b[bit]});
    add({-condition, a[bit], -b[bit]});
  }
}

Formula::Literals Formula::successor(const Literals& number) {
  Literals next = new_variables(static_cast<int>(number.size()));
  int carry = new_variable();
  add({carry});
  for (std::size_t bit = number.size(); bit-- > 0;) {
    add_equal(-carry, {next[bit]}, {number[bit]});
    add_equal(carry, {next[bit]}, {-number[bit]});
    const int carry_on = new_variable();
    add({-carry, -number[bit], carry_on});
    add({-carry_on, carry});
    add({-carry_on, number[bit]});
    carry = carry_on;
  }
  return next;
}

std::string Formula::dimacs() const {
  return "p cnf " + std::to_string(variables_) + " " + std::to_string(clauses_) + "\n" + text_;
}

}  // namespace game
