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
  // The values that each variable has left, side by side in slots. There is room for sixteen.
  using State = std::uint64_t;
  enum : int { most_slots = 16 };

  // The rows are written for one place, which is named by the first variable. At another, a
  // variable may be absent, with no values at all. It then fits a row that allows it one of
  // `when_absent`, and is the only one that fits a literal with no values.
  TableConstraint(const std::vector<Variable>& variables, const std::vector<Row>& rows,
                  Values when_absent);
  // Takes in a table whose place is `offset` from this one's. From now on a row fits only if one
  // of the other's goes with it, which says more than the two tables do apart. The other may bring
  // up to three variables, and share only those that this table was built with. If each row here
  // gives each of those one value, the other need not be applied by itself.
  void join(const TableConstraint& other, int offset);

  int slots() const { return offsets_.size(); }
  Variable variable_at(Variable place, int slot) const { return place + offsets_[slot]; }
  static State at_slot(Values values, int slot) { return State{values} << shift_of(slot); }
  static Values values_at(State state, int slot) { return state >> shift_of(slot) & all_values; }

  // The values of the state that are in a row that fits it. None if no row does.
  State supported(State state) {
    Memo& memo = supports_[hash(state)];
    if (memo.state != state) memo = {state, find_support(state)};
    return memo.answer;
  }
  // No row fits this state. Finds values that it lacks, which are enough to see to that together
  // with those that it lacks among the `given`.
  State explain(State state, State given) const;

 private:
  // A bit for each row.
  using Rows = std::uint64_t;
  // Slots side by side that are looked up together. First each of the table's own is a group, and
  // then all that one join brought.
  struct Group {
    unsigned shift;
    unsigned mask;
    // Where its lookups begin.
    int first;

    unsigned part_of(State state) const { return static_cast<unsigned>(state >> shift) & mask; }
  };
  // Few states ever occur, so their supports are cached.
  struct Memo {
    State state;
    State answer;
  };
  enum : unsigned { memo_bits = 12 };
  static int hash(State state) {
    return static_cast<int>(state * 0x9E3779B97F4A7C15U >> (64 - memo_bits));
  }
  static unsigned shift_of(int slot) { return values_per_variable * static_cast<unsigned>(slot); }

  void add_group(int slots);
  // The slot must be one of the table's own.
  Rows rows_with(int slot, Values values) const {
    return lookups_[groups_[slot].first + static_cast<int>(values)];
  }
  Rows rows_that_fit(Group group, State state) const {
    return lookups_[group.first + static_cast<int>(group.part_of(state))];
  }
  State find_support(State state) const;
  State put_back(State state, State missing, bool by_variable) const;

  Table<int, int> offsets_;
  Table<int, Group> groups_;
  // For each group and each state of it, the rows that fit.
  Table<int, Rows> lookups_;
  Table<int, Memo> supports_{1 << memo_bits, Memo{}};
};

}  // namespace game
