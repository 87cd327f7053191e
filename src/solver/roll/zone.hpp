#pragma once

#include "base/bits.hpp"
#include "puzzle/board.hpp"

namespace game {

// The zone of a branch that failed is the set of facts that its failure depended on. (The field's
// term is a relevance zone.) A fact says that a cell is covered, or that the trail touches a group
// of obstacles (see split_detector.hpp).
//
// Claim: take any other position with the ball on the same cell, the same ways open to it, the same
// colour for the end, and the same truth for each fact of the zone. No route wins from there
// either.
//
// Proof, by induction from the leaves. The zone has each cell that was rolled over, the cell that
// stopped each roll, and the blocked cells beside each stop. So in the other position the ball has
// no other rolls, and each of them covers the same cells. Each way ended in one of these:
//
// - A split. The zone has the two empty cells that were cut apart, and the fact that joined the
//   blocked cell between them to the trail. Every trail is in one piece, so the loop closes there
//   too. If the trail first touched that group within the branch, the same rolls will touch it
//   again, so that fact is taken out of the zone.
// - A dead end on which no route can end, because of its colour or the presolve. The zone has the
//   cell and its blocked neighbours, so it is a dead end in the other position too.
// - A second dead end B, when an earlier dead end A had already fixed the route's end. The zone has
//   B and its blocked neighbours, which shows only that every route ends on B. So the claim is
//   weaker for now, and `needs_fixed_end` says so: the other position fails if its end is fixed on
//   A, or on any cell outside the zone. When the search goes back past the roll that made A, it
//   adds A and its blocked neighbours to the zone. The other position then has both dead ends, and
//   the full claim holds again.
// - A zone that was remembered, which joins this one.
//
// A branch may also win, or be cut for having too many rolls, or leave the ball with no move. The
// proof covers none of those, so its zone is marked `is_everything` and is never remembered.
struct Zone {
  Zone() = default;
  explicit Zone(int size) : facts(size) {}

  // An obstacle is never covered, so it does no harm in a zone.
  void add(Cell cell) { facts.add(index_of(cell)); }
  void clear() {
    for (int word = 0; word < facts.words(); ++word) facts.word(word) = 0;
    needs_fixed_end = is_everything = false;
  }
  void include(const Zone& other) {
    for (int word = 0; word < facts.words(); ++word) facts.word(word) |= other.facts.word(word);
    needs_fixed_end = needs_fixed_end || other.needs_fixed_end;
    is_everything = is_everything || other.is_everything;
  }

  Bits facts;
  bool needs_fixed_end = false;
  bool is_everything = false;
};

}  // namespace game
