#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "sat/clause_store.hpp"

namespace game {

// The clause that forced a literal, or that is false in a conflict.
struct Reason {
  enum : int {
    watched = 0,
    explained = -1,
    // A decision, or a clause of one literal.
    none = -2,
    // One other literal forced it. That literal's negation stands in place of the clause.
    by_one = -3
  };

  Clause clause;
  // One of the marks above. For a stencil's clause it is positive, and is added to each literal, so
  // that one stored clause serves every place where the stencil repeats.
  int shift;
};

// The answers given so far, in order, each with its reason. They are undone in place.
class Assignment {
 public:
  Assignment(int variables, Pacer& pacer);

  bool is_true(Literal literal) const {
    return ((group(group_of(literal)) >> bit_of(literal)) & 1U) != 0;
  }
  bool is_false(Literal literal) const { return is_true(~literal); }
  bool is_open(Literal literal) const { return !is_true(literal) && !is_false(literal); }
  // A bit for each true literal of the group.
  unsigned group(int index) const { return true_literals_[index]; }

  int level() const { return size_of(levels_); }
  int level_of(Literal literal) const { return origins_[variable_of(literal)].level; }
  Reason reason_of(Literal literal) const { return origins_[variable_of(literal)].reason; }
  int size() const { return size_; }
  // Literals that were just undone can still be read, beyond the size.
  Literal operator[](int index) const { return history_[index]; }
  // How many literals were true before the level after this one began.
  int size_at(int level) const { return levels_[static_cast<std::size_t>(level)].first_literal; }

  // Settles a literal for good, unseen by any propagator. Presetting its negation too makes a
  // variable that satisfies every clause it is in.
  void preset(Literal literal) { toggle(literal); }
  void decide(Literal literal);
  void assign(Literal literal, Reason reason) {
    assert(is_open(literal));
    toggle(literal);
    origins_[variable_of(literal)] = {level(), reason};
    history_[size_++] = literal;
  }
  // False if the literal is false, in which case its reason becomes the conflict.
  bool imply(Literal literal, Reason reason) {
    if (is_false(literal)) return fail(reason);
    if (!is_true(literal)) assign(literal, reason);
    return true;
  }
  bool imply_by(Literal effect, Literal cause) {
    if (is_false(effect)) return fail(explain(std::array<Literal, 2>{{effect, ~cause}}));
    if (!is_true(effect)) assign(effect, {static_cast<Clause>(~cause), Reason::by_one});
    return true;
  }
  bool fail(Reason conflict) {
    conflict_ = conflict;
    return false;
  }
  Reason conflict() const { return conflict_; }
  void backtrack(int level);

  ClauseStore& clauses() { return clauses_; }
  ClauseStore& stencil_clauses() { return stencil_clauses_; }
  // An explanation is a reason for one use: it is dropped when the current level is undone.
  template <typename Range>
  Reason explain(const Range& literals) {
    return {explanations_.add(literals), Reason::explained};
  }

  // Shows `visit` the literals of a reason.
  template <typename Visit>
  void for_each(Reason reason, Visit visit) const {
    if (reason.shift == Reason::by_one) return visit(static_cast<Literal>(reason.clause));
    const ClauseStore& other = reason.shift == Reason::watched ? clauses_ : explanations_;
    const ClauseStore& store = reason.shift > 0 ? stencil_clauses_ : other;
    const int shift = std::max(0, reason.shift);
    for (const Literal literal : store.literals(reason.clause)) visit(literal + shift);
  }

 private:
  struct Origin {
    int level;
    Reason reason;
  };
  struct Level {
    int first_literal;
    Clause first_explanation;
  };

  void toggle(Literal literal) {
    std::uint16_t& bits = true_literals_[group_of(literal)];
    bits = static_cast<std::uint16_t>(bits ^ (1U << bit_of(literal)));
  }

  // Wider than the eight bits needed: a store to a byte may alias anything, which costs reloads.
  Table<int, std::uint16_t> true_literals_;
  Table<Variable, Origin> origins_;
  Table<int, Literal> history_;
  int size_ = 0;
  std::vector<Level> levels_;
  ClauseStore clauses_;
  ClauseStore stencil_clauses_;
  ClauseStore explanations_;
  Reason conflict_{};
};

}  // namespace game
