#include "solver/roll/roll_search.hpp"

#include <algorithm>

namespace game {

constexpr int few_rolls = 32;

RollSearch::RollSearch(const Board& board, const Prunings& prunings, Findings& findings, Seat seat)
    : prunings_(prunings),
      findings_(findings),
      trail_(board, prunings, findings),
      starts_(board.empty_cells()) {
  const int first = size_of(starts_) / seat.seats * seat.number;
  std::rotate(starts_.begin(), starts_.begin() + first, starts_.end());
}

bool RollSearch::run(std::int64_t budget) {
  // The other search may have ruled out the start that this one is in the middle of.
  if (!branches_.empty() && findings_.is_ruled_out(starts_[starts_done_])) {
    for (; branches_.size() > 1; branches_.pop_back()) trail_.undo();
    branches_.clear();
    leave(too_many_rolls);
  }
  const std::int64_t pause_at = work_done() + budget;
  const int rolls_to_beat = findings_.rolls_to_beat();
  while (starts_done_ < starts_.size()) {
    if (work_done() >= pause_at || findings_.rolls_to_beat() < rolls_to_beat) return false;
    if (branches_.empty()) {
      try_next_start();
    } else {
      try_next_roll();
    }
  }
  return true;
}

void RollSearch::try_next_start() {
  const Cell start = starts_[starts_done_];
  if (findings_.is_ruled_out(start)) {
    ++starts_done_;
    return;
  }
  ++starts_tried_;
  work_before_start_ = work_done();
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
    findings_.offer(trail_.route());
    leave(0);
    return;
  }
  const int rolls_needed = std::max(1, worth_remembering() ? seen_.rolls_needed(trail_.key()) : 0);
  if (trail_.rolls() + rolls_needed >= findings_.rolls_to_beat()) {
    leave(rolls_needed);
  } else {
    branches_.push_back({rolls_tried_});
  }
}

// Takes back the last move, after which finishing needs at least this many rolls.
void RollSearch::leave(int rolls_needed) {
  trail_.undo();
  if (!branches_.empty()) {
    branches_.back().rolls_needed = std::min(branches_.back().rolls_needed, rolls_needed + 1);
    return;
  }
  if (prunings_.shared_starts) findings_.rule_out(starts_[starts_done_]);
  ++starts_done_;
}

// A position with one way on leads straight to the next choice, which is remembered in its place.
bool RollSearch::worth_remembering() const {
  return prunings_.seen_positions && trail_.has_a_choice();
}

std::int64_t RollSearch::work_done() const { return trail_.cells_visited() + 2 * rolls_tried_; }

std::int64_t RollSearch::likely_work() const {
  const int starts_left = size_of(starts_) - findings_.ruled_out_starts().size();
  const std::int64_t average = work_done() / std::max(1, starts_tried_);
  // A start that drags on is a sign that those still to come are worse than the average.
  const std::int64_t dragging = (work_done() - work_before_start_) / 2;
  return work_done() + starts_left * std::max(average, dragging);
}

void RollSearch::report(Work& work) const {
  work.roll_search += work_done();
  work.rolls_tried += rolls_tried_;
}

}  // namespace game
