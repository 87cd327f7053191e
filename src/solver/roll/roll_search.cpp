#include "solver/roll/roll_search.hpp"

#include <algorithm>

namespace game {

constexpr int few_rolls = 32;

RollSearch::RollSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
                       Incumbent& incumbent)
    : prunings_(prunings), incumbent_(incumbent), trail_(board, prunings, presolve) {}

void RollSearch::begin(Cell start) {
  if (trail_.place(start)) {
    enter();
  } else {
    leave(too_many_rolls);
  }
}

void RollSearch::try_next_roll() {
  Branch& branch = branches_.back();
  while (branch.next_direction < all_directions.size()) {
    const Direction direction = all_directions[branch.next_direction++];
    if (!trail_.can_roll(direction)) continue;
    ++rolls_tried_;
    if (trail_.roll(direction)) {
      enter();
      return;
    }
    trail_.undo();
  }
  const int rolls_needed = branch.rolls_needed;
  // A small branch is quicker to search again than to remember.
  if (rolls_tried_ - branch.rolls_tried_before >= few_rolls && worth_remembering()) {
    seen_.remember(trail_.key(), rolls_needed);
  }
  branches_.pop_back();
  leave(rolls_needed);
}

// The ball has just come to rest: record a win, cut the branch, or open it.
void RollSearch::enter() {
  if (trail_.covers_board()) {
    incumbent_.offer(trail_.route());
    leave(0);
    return;
  }
  const int rolls_needed = std::max(1, worth_remembering() ? seen_.rolls_needed(trail_.key()) : 0);
  if (trail_.rolls() + rolls_needed >= incumbent_.rolls_to_beat()) {
    leave(rolls_needed);
  } else {
    branches_.push_back({rolls_tried_});
  }
}

// Takes back the last move, after which finishing needs at least this many rolls.
void RollSearch::leave(int rolls_needed) {
  trail_.undo();
  if (branches_.empty()) return;
  branches_.back().rolls_needed = std::min(branches_.back().rolls_needed, rolls_needed + 1);
}

void RollSearch::abandon() {
  for (; !branches_.empty(); branches_.pop_back()) trail_.undo();
}

// A position with one way on leads straight to the next choice, which is remembered in its place.
bool RollSearch::worth_remembering() const {
  return prunings_.seen_positions && trail_.has_a_choice();
}

}  // namespace game
