#include "solver/roll/roll_search.hpp"

#include <algorithm>
#include <utility>

namespace game {

RollSearch::RollSearch(const Board& board, const Prunings& prunings, const Presolve& presolve,
                       Collector& collector, int rolls_worth_a_zone)
    : board_(board),
      collector_(collector),
      playfield_(board, prunings, presolve),
      rolls_worth_a_zone_(rolls_worth_a_zone) {
  if (playfield_.keeps_zones()) failures_ = std::make_unique<ZoneTable>(playfield_);
  // Shifts move a whole search sideways, but a remembered failure stays where it was. So the two
  // cannot be used together.
  if (prunings.shifted_starts && !failures_) shifts_ = std::make_unique<Shifts>(board);
}

void RollSearch::begin(Cell start) {
  start_ = start;
  has_start_won_ = false;
  if (shifts_) shifts_->begin(start);
  if (playfield_.place(start) && may_go_on()) return open_branch();
  back_to_branch();
}

void RollSearch::try_next_roll() {
  Branch& branch = branches_.back();
  while (branch.next_direction < all_directions.size()) {
    const Direction direction = all_directions[branch.next_direction++];
    if (playfield_.can_roll(direction)) return follow(direction);
  }
  close_branch();
}

bool RollSearch::roll(Direction direction) {
  const bool may_win = playfield_.roll(direction);
  if (shifts_) shifts_->note_stop(playfield_.ball());
  return may_win;
}

// The ball has just come to rest. This records a win, and says false if one more roll would already
// equal the best route.
bool RollSearch::may_go_on() {
  if (playfield_.covers_board()) {
    collector_.offer(playfield_.route(), Part::roll_search);
    ++wins_;
    has_start_won_ = true;
  }
  if (playfield_.rolls() + 1 < collector_.rolls_to_beat()) return true;
  playfield_.zone().is_everything = true;
  return false;
}

// Rolls, and rolls on for as long as there is only one way to go.
void RollSearch::follow(Direction direction) {
  for (++rolls_tried_; roll(direction) && may_go_on(); ++rolls_tried_) {
    const bool can_turn_left = playfield_.can_roll(left_of(direction));
    if (can_turn_left != playfield_.can_roll(right_of(direction))) {
      direction = can_turn_left ? left_of(direction) : right_of(direction);
      continue;
    }
    if (can_turn_left && !(failures_ && failures_->recall(playfield_))) return open_branch();
    if (!can_turn_left) playfield_.zone().is_everything = true;
    break;
  }
  back_to_branch();
}

void RollSearch::open_branch() {
  branches_.push_back({playfield_.rolls(), rolls_tried_, 0});
  deepest_ = std::max(deepest_, size_of(branches_));
  if (!failures_) return;
  if (outer_zones_.size() < branches_.size())
    outer_zones_.push_back(Zone(playfield_.count_facts()));
  std::swap(playfield_.zone(), outer_zones_[branches_.size() - 1]);
  playfield_.zone().clear();
}

void RollSearch::close_branch() {
  const Branch branch = branches_.back();
  branches_.pop_back();
  if (failures_ && !branches_.empty()) {
    Zone& zone = playfield_.zone();
    if (!zone.is_everything && rolls_tried_ - branch.rolls_tried_before >= rolls_worth_a_zone_)
      failures_->remember(playfield_);
    zone.include(outer_zones_[branches_.size()]);
  }
  back_to_branch();
}

// With no branch left, this takes the ball off the board.
void RollSearch::back_to_branch() {
  const int rolls = branches_.empty() ? -1 : branches_.back().rolls;
  while (playfield_.rolls() > rolls) playfield_.undo();
}

void RollSearch::rule_out_starts_alike(Starts& starts) {
  // What the presolve knows about a cell does not move with the start. And if the start has won, a
  // count needs the routes of the other starts too.
  if (!shifts_ || playfield_.has_used_presolve() || has_start_won_) return;
  const Position first = board_.position_of(start_);
  const Position last = shifts_->farthest_alike();
  for (int row = first.row; row <= last.row; row += 2) {
    for (int column = first.column; column <= last.column; column += 2)
      starts.rule_out(board_.cell_at({row, column}));
  }
}

void RollSearch::abandon() {
  branches_.resize(0);
  back_to_branch();
}

}  // namespace game
