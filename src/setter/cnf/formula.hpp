#pragma once

#include <string>
#include <vector>

namespace game {

// Builds a formula in conjunctive normal form, which knows nothing of the puzzle. As in the DIMACS
// format, a variable is a number from 1. A literal is a variable, or minus it for its negation.
class Formula {
 public:
  using Literals = std::vector<int>;

  int new_variable() { return ++variables_; }
  Literals new_variables(int count);

  // Adds a clause, which demands that at least one of its literals is true.
  void add(const Literals& clause);
  void add_exactly_one(const Literals& literals);
  void add_at_most(int most, const Literals& literals);
  // These demand a < b, or a == b, if the literal `condition` is true. A number is a list of binary
  // digits, with the highest first.
  void add_less(int condition, const Literals& a, const Literals& b);
  void add_equal(int condition, const Literals& a, const Literals& b);
  // Returns new variables that hold the number plus one, which wraps round to 0 if it overflows.
  Literals successor(const Literals& number);

  std::string dimacs() const;

 private:
  Literals unary_sum(const Literals& a, const Literals& b, std::size_t most_digits);

  int variables_ = 0;
  int clauses_ = 0;
  std::string text_;
};

}  // namespace game
