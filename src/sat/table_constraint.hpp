#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/table.hpp"
#include "sat/literal.hpp"

namespace game {

// A constraint on a few variables, given as the list of the rows that it allows. It is a stencil:
// stored once, and applied at every place where it repeats. It keeps generalised arc consistency,
// which is to say that it removes each value that is in no row that still fits.
class TableConstraint {
 public:
  // A row holds if all of its literals do. There may be 64 of them.
  using Row = std::vector<Literal>;
  // The values that each variable has left, side by side. There is room for eight.
  using State = std::uint32_t;

  // The rows are written for one place, which is named by the first variable. At another, a
  // variable may be absent, with no values at all. It then fits a row that allows it one of
  // `when_absent`, and is the only one that fits a literal with no values.
  TableConstraint(const std::vector<Variable>& variables, const std::vector<Row>& rows,
                  Values when_absent);

  int slots() const { return offsets_.size(); }
  Variable variable_at(Variable place, int slot) const { return place + offsets_[slot]; }
  static State at_slot(Values values, int slot) {
    return values << values_per_variable * static_cast<unsigned>(slot);
  }
  static Values values_at(State state, int slot) {
    return state >> values_per_variable * static_cast<unsigned>(slot) & all_values;
  }

  // The values of the state that are in a row that fits it. None if no row does.
  State supported(State state) {
    Support& memo = supports_[hash(state) / 2];
    if (memo.state != state) memo = {state, find_support(state)};
    return memo.answer;
  }
  // Values that the state lacks, which are enough to leave no row with one of `unsupported`.
  State explain(State state, State unsupported) {
    Explanation& memo = explanations_[hash(state + 0x2545F491U * unsupported)];
    if (memo.state != state || memo.unsupported != unsupported)
      memo = {state, unsupported, find_explanation(state, unsupported)};
    return memo.answer;
  }

 private:
  // Few states ever occur, so the answers are cached.
  struct Support {
    State state;
    State answer;
  };
  struct Explanation {
    State state;
    State unsupported;
    State answer;
  };
  enum : unsigned { memo_bits = 13 };
  static int hash(State state) { return static_cast<int>(state * 0x9E3779B1U >> (32 - memo_bits)); }

  std::uint64_t rows_that_fit(State state) const;
  State find_support(State state) const;
  State find_explanation(State state, State unsupported) const;

  Table<int, int> offsets_;
  // For each slot and each set of values, a bit for each row that fits.
  Table<int, std::array<std::uint64_t, all_values + 1>> rows_;
  Table<int, Support> supports_{1 << (memo_bits - 1), Support{}};
  Table<int, Explanation> explanations_{1 << memo_bits, Explanation{}};
};

}  // namespace game
