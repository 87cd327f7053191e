#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "solver/order/learning/clause_store.hpp"

namespace game {

// The clause that forced a literal, or that is false in a conflict. Its literals are those stored,
// plus the shift, so one stored clause serves every place where a rule repeats.
struct Reason {
  enum : int {
    in_notes = -1,
    decided = -2,
    // One other literal forced it. That literal's negation stands in place of the clause.
    by_one = -3
  };

  Clause clause;
  // Or one of the marks above.
  int shift;
};

// The answers given so far, in order, each with its reason. They are undone in place.
class Assignment {
 public:
  // Variables come in groups, whose state can be read at once.
  enum : int { variables_per_group = 4, literals_per_group = 8 };

  explicit Assignment(int variables);

  bool is_true(Literal literal) const {
    const auto index = static_cast<unsigned>(literal);
    return ((group(static_cast<int>(index / 8)) >> (index % 8)) & 1U) != 0;
  }
  bool is_false(Literal literal) const { return is_true(~literal); }
  bool is_open(Literal literal) const { return !is_true(literal) && !is_false(literal); }
  // A bit for each true literal of the group.
  unsigned group(int index) const { return true_literals_[index]; }

  int level() const { return size_of(levels_); }
  int level_of(Literal literal) const { return origins_[variable_of(literal)].level; }
  Reason reason_of(Literal literal) const { return origins_[variable_of(literal)].reason; }
  int size() const { return size_; }
  Literal operator[](int index) const { return trail_[index]; }
  // How many literals were true before the level after this one began.
  int size_at(int level) const { return levels_[static_cast<std::size_t>(level)].first_literal; }

  // Settles a literal for good, unseen by any rule. Presetting its negation too makes a variable
  // that satisfies every clause it is in.
  void preset(Literal literal) { toggle(literal); }
  void decide(Literal literal);
  void assign(Literal literal, Reason reason) {
    assert(is_open(literal));
    toggle(literal);
    origins_[variable_of(literal)] = {level(), reason};
    trail_[size_++] = literal;
  }
  // False if the literal is false, in which case its reason becomes the conflict.
  bool imply(Literal literal, Reason reason) {
    if (is_false(literal)) return fail(reason);
    if (!is_true(literal)) assign(literal, reason);
    return true;
  }
  bool imply_by(Literal effect, Literal cause) {
    if (is_false(effect)) return fail(note(std::array<Literal, 2>{{effect, ~cause}}));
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
  // A reason for one use: it is dropped when the current level is undone.
  template <typename Range>
  Reason note(const Range& literals) {
    return {notes_.add(literals), Reason::in_notes};
  }

  // Shows `visit` the literals of a reason.
  template <typename Visit>
  void for_each(Reason reason, Visit visit) const {
    if (reason.shift == Reason::by_one) return visit(static_cast<Literal>(reason.clause));
    const bool noted = reason.shift == Reason::in_notes;
    const int shift = noted ? 0 : reason.shift;
    for (const Literal literal : (noted ? notes_ : clauses_).literals(reason.clause)) {
      visit(literal + shift);
    }
  }

 private:
  struct Origin {
    int level;
    Reason reason;
  };
  struct Level {
    int first_literal;
    Clause first_note;
  };

  void toggle(Literal literal) {
    const auto index = static_cast<unsigned>(literal);
    std::uint16_t& bits = true_literals_[static_cast<int>(index / 8)];
    bits = static_cast<std::uint16_t>(bits ^ (1U << (index % 8)));
  }

  // Wider than the eight bits needed: a store to a byte may alias anything, which costs reloads.
  Table<int, std::uint16_t> true_literals_;
  Table<Variable, Origin> origins_;
  Table<int, Literal> trail_;
  int size_ = 0;
  std::vector<Level> levels_;
  ClauseStore clauses_;
  ClauseStore notes_;
  Reason conflict_{};
};

}  // namespace game
