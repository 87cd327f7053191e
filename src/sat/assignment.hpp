#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "sat/clause_store.hpp"
#include "sat/table_constraint.hpp"

namespace game {

// Why a variable lost values. It leads to the causes: false literals that left no other way.
struct Reason {
  enum Kind : std::uint16_t {
    // The decisions so far. It may be one itself, or follow from none.
    decisions,
    // `first` is the Clause.
    watched,
    // `first` is the one cause.
    one_cause,
    // The causes are `second` literals from `first` on, among the explanations.
    explained,
    // And so on for each table. `first` is the place, `second` the state that it was in, and `slot`
    // the variable's.
    first_table
  };

  std::uint16_t kind;
  std::uint16_t slot;
  int first;
  std::uint64_t second;
};

// A step of the search, in which one variable lost values.
struct Narrowing {
  Variable variable;
  std::uint16_t before;
  std::uint16_t after;
  Reason reason;

  Values removed() const { return Values{before} ^ after; }
  bool makes_true(Literal literal) const {
    return (after & values_of(~literal)) == 0 && (before & values_of(~literal)) != 0;
  }
};

// The values that each variable has left, and the history of how it lost the others. A literal is
// true once all that are left are its own, and false once none is. The history is undone in place.
class Assignment {
 public:
  Assignment(int variables, Pacer& pacer);

  int count_variables() const { return values_.size(); }
  Values values(Variable variable) const { return values_[variable]; }
  bool is_false(Literal literal) const {
    return (values(variable_of(literal)) & values_of(literal)) == 0;
  }
  bool is_true(Literal literal) const { return is_false(~literal); }
  bool is_open(Literal literal) const { return !is_true(literal) && !is_false(literal); }
  bool is_open(Variable variable) const { return has_several(values(variable)); }
  // Those that were left at level 0, before any decision. The others are gone for good.
  Values root_values(Variable variable) const { return root_values_[variable]; }
  bool is_false_for_good(Literal literal) const {
    return (root_values(variable_of(literal)) & values_of(literal)) == 0;
  }

  // The number of decisions so far.
  int level() const { return size_of(levels_); }
  // The level at which this literal became false.
  int level_of(Literal literal) const;
  int size() const { return size_; }
  // Steps that were just undone can still be read, beyond the size.
  const Narrowing& operator[](int index) const { return history_[index]; }
  // The size of the history before the level after this one began.
  int size_at(int level) const { return levels_[static_cast<std::size_t>(level)].first_step; }

  // The literal that opened the level after this one.
  Literal decision_after(int level) const {
    const Narrowing& step = history_[size_at(level)];
    return literal_of(step.variable, step.after);
  }

  // Sets a variable's values before the search, unseen by any propagator. With none it is absent.
  void preset(Variable variable, Values values) {
    values_[variable] = root_values_[variable] = static_cast<std::uint16_t>(values);
  }
  void decide(Literal literal);
  // False if the literal is not open.
  bool try_deciding(Literal literal) {
    if (!is_open(literal)) return false;
    decide(literal);
    return true;
  }
  // Makes an open literal true.
  void narrow(Literal literal, Reason reason) {
    assert(is_open(literal));
    const Variable variable = variable_of(literal);
    const std::uint16_t before = values_[variable];
    const auto after = static_cast<std::uint16_t>(before & values_of(literal));
    values_[variable] = after;
    if (levels_.empty()) root_values_[variable] = after;
    history_[size_++] = {variable, before, after, reason};
    // A value that stays is written again when it goes.
    std::array<int, values_per_variable>& levels = removed_at_[variable];
    for (unsigned value = 0; value < values_per_variable; ++value) {
      levels[value] = (before >> value & 1U) != 0 ? level() : levels[value];
    }
  }
  // These return false on a conflict, which is when the effect is false.
  bool imply(Literal effect, Literal cause) {
    if (is_open(effect)) narrow(effect, {Reason::one_cause, 0, static_cast<int>(cause), 0});
    return !is_false(effect) || fail(std::array<Literal, 2>{{effect, cause}});
  }
  template <typename Range>
  bool imply(Literal effect, const Range& causes) {
    if (is_false(effect)) {
      fail(causes);
      conflict_.push_back(effect);
      return false;
    }
    if (is_true(effect)) return true;
    narrow(effect, {Reason::explained, 0, size_of(explanations_), causes.size()});
    explanations_.insert(explanations_.end(), causes.begin(), causes.end());
    return true;
  }
  // Records a clause that holds, and whose literals are all false.
  template <typename Range>
  bool fail(const Range& clause) {
    conflict_.assign(clause.begin(), clause.end());
    return false;
  }
  // For a conflict that rests on so much that it is not worth explaining.
  bool fail_by_decisions() {
    deny_decisions(conflict_);
    return false;
  }
  // The clause that one of the decisions is wrong, the last first.
  void deny_decisions(std::vector<Literal>& clause) const;
  const std::vector<Literal>& conflict() const { return conflict_; }
  void backtrack(int level);

  ClauseStore& clauses() { return clauses_; }
  // Returns the kind of its reasons.
  int add_table(TableConstraint& table);
  // Applies a table, which has this many slots, at one place. False on a conflict.
  template <int Slots>
  bool apply(TableConstraint& table, int kind, Variable place) {
    TableConstraint::State state = 0;
    for (int slot = 0; slot < Slots; ++slot)
      state |= TableConstraint::at_slot(values(table.variable_at(place, slot)), slot);
    const TableConstraint::State support = table.supported(state);
    return support == state || narrow_to(support, table, kind, place, state);
  }

  // Shows `visit` the causes for which a step removed these values, unless those are the decisions.
  // `granted` gives each variable's values whose loss the caller counts among the causes anyway,
  // and those may be left out.
  template <typename Granted, typename Visit>
  void for_each_cause(const Narrowing& step, Values removed, Granted granted, Visit visit) const {
    const Reason reason = step.reason;
    if (reason.kind >= Reason::first_table) {
      TableConstraint& table = *tables_[reason.kind - Reason::first_table];
      const auto place = static_cast<Variable>(reason.first);
      const TableConstraint::State own = TableConstraint::at_slot(all_values, reason.slot);
      TableConstraint::State given = own;
      for (int slot = 0; slot < table.slots(); ++slot)
        given |= TableConstraint::at_slot(granted(table.variable_at(place, slot)), slot);
      const TableConstraint::State supposing_them =
          (reason.second & ~own) | TableConstraint::at_slot(removed, reason.slot);
      for_each_literal(table, place, table.explain(supposing_them, given), visit);
    } else if (reason.kind == Reason::watched) {
      for (const Literal literal : clauses_.literals(static_cast<Clause>(reason.first))) {
        if (variable_of(literal) != step.variable) visit(literal);
      }
    } else if (reason.kind == Reason::explained) {
      const Literal* first = explanations_.data() + reason.first;
      for (const Literal literal : Literals{first, first + reason.second}) visit(literal);
    } else if (reason.kind == Reason::one_cause) {
      visit(static_cast<Literal>(reason.first));
    }
  }

 private:
  struct Level {
    int first_step;
    std::size_t first_explanation;
  };

  template <typename Visit>
  static void for_each_literal(const TableConstraint& table, Variable place,
                               TableConstraint::State state, Visit visit) {
    while (state != 0) {
      const int slot = lowest_bit(state) / int{values_per_variable};
      visit(literal_of(table.variable_at(place, slot), TableConstraint::values_at(state, slot)));
      state &= ~TableConstraint::at_slot(all_values, slot);
    }
  }
  bool narrow_to(TableConstraint::State support, TableConstraint& table, int kind, Variable place,
                 TableConstraint::State state);

  // Wider than the four bits needed: a store to a byte may alias anything, which costs reloads.
  Table<Variable, std::uint16_t> values_;
  Table<Variable, std::uint16_t> root_values_;
  Table<Variable, std::array<int, values_per_variable>> removed_at_;
  Table<int, Narrowing> history_;
  int size_ = 0;
  std::vector<Level> levels_;
  ClauseStore clauses_;
  // Causes for one use: they are dropped when their level is undone.
  std::vector<Literal> explanations_;
  Table<int, TableConstraint*> tables_;
  std::vector<Literal> conflict_;
};

}  // namespace game
