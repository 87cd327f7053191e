#pragma once

#include <string>
#include <vector>

namespace game {

// Clauses as DIMACS writes them: a variable is a number from 1, and its negation is minus that.
class Formula {
 public:
  using Literals = std::vector<int>;

  int new_variable() { return ++variables_; }
  Literals new_variables(int count);

  // At least one of them is true.
  void add(const Literals& clause);
  void add_exactly_one(const Literals& literals);
  void add_at_most(int most, const Literals& literals);
  // These hold if the condition is true. A number is binary, with the highest bit first.
  void add_less(int condition, const Literals& a, const Literals& b);
  void add_equal(int condition, const Literals& a, const Literals& b);
  // A new number that is one more, or 0 after the highest.
  Literals successor(const Literals& number);

  std::string dimacs() const;

 private:
  Literals unary_sum(const Literals& a, const Literals& b, std::size_t most_digits);

  int variables_ = 0;
  int clauses_ = 0;
  std::string text_;
};

}  // namespace game
