#include "solver/roll/trail.hpp"

#include <algorithm>
#include <cassert>

#include "base/random.hpp"

namespace game {

Trail::Trail(const Board& board, const Prunings& prunings, const Presolve& presolve)
    : rest_(board),
      prunings_(prunings),
      presolve_(presolve),
      colours_(board),
      splits_(board),
      cell_keys_(board.grid_size()) {
  Random random(1);
  for (const Cell cell : board.empty_cells()) {
    ++now_.cells_left;
    cell_keys_[cell] = {random.next(), static_cast<std::uint32_t>(random.next())};
    if (prunings.dead_ends && board.count_empty_neighbours(cell) == 1) dead_ends_.push_back(cell);
  }
}

bool Trail::place(Cell start) {
  assert(history_.empty() && rest_.is_empty(start));
  history_.push_back(now_);
  start_ = start;
  if (!cover(start, true)) return false;
  if (prunings_.colours && !colours_.may_start_or_end_on(rest_.colour(start))) return false;
  return std::all_of(dead_ends_.begin(), dead_ends_.end(),
                     [&](Cell cell) { return cell == start || must_end_at(cell); });
}

bool Trail::roll(Direction direction) {
  assert(can_roll(direction));
  now_.split_mark = splits_.mark();
  history_.push_back(now_);
  now_.last_roll = direction;
  const int ahead = rest_.offset(direction);
  const int aside = rest_.offset(right_of(direction));
  if (!may_leave_behind(now_.ball + -ahead)) return false;
  while (rest_.is_empty(now_.ball + ahead)) {
    if (!may_leave_behind(now_.ball + aside) || !may_leave_behind(now_.ball + -aside)) return false;
    if (!cover(now_.ball + ahead, false)) return false;
  }
  return true;
}

void Trail::undo() {
  const State& before = history_.back();
  const int back = rest_.offset(opposite(now_.last_roll));
  for (; now_.cells_left < before.cells_left; ++now_.cells_left) {
    assert(!rest_.is_empty(now_.ball));
    rest_.set_empty(now_.ball, true);
    now_.ball = now_.ball + back;
  }
  now_ = before;
  splits_.undo(now_.split_mark);
  history_.pop_back();
}

bool Trail::cover(Cell cell, bool is_start) {
  ++cells_visited_;
  rest_.set_empty(cell, false);
  now_.ball = cell;
  --now_.cells_left;
  now_.covered.toggle(cell_keys_[cell]);
  return !prunings_.splits || splits_.join(rest_, cell, is_start);
}

// The ball is about to step away from this neighbour. If that leaves it with one empty neighbour,
// it can be entered but never left, so the route ends there.
//
//     * * *
//     * . .     the ball o steps right: the cell above it is a dead end
//     o o .
bool Trail::may_leave_behind(Cell cell) {
  if (!prunings_.dead_ends || !rest_.is_empty(cell)) return true;
  return rest_.count_empty_neighbours(cell) > 1 || must_end_at(cell);
}

// A route has one last cell, and the start decides its colour.
bool Trail::must_end_at(Cell cell) {
  if (now_.end != no_cell) return now_.end == cell;
  now_.end = cell;
  if (!presolve_.may_be_endpoint(cell)) return false;
  return !prunings_.colours || rest_.colour(cell) == colours_.end_colour(rest_.colour(start_));
}

Route Trail::route() const {
  Route route{rest_.position_of(start_), {}};
  // The first two states are the bare board and the placed ball.
  for (std::size_t i = 2; i < history_.size(); ++i) route.moves.push_back(history_[i].last_roll);
  if (rolls() > 0) route.moves.push_back(now_.last_roll);
  return route;
}

ZobristHash Trail::key() const {
  // The ball's part is scrambled, or it would cancel the part of the cell under it.
  Random scrambler(cell_keys_[now_.ball].low);
  ZobristHash key{scrambler.next(), static_cast<std::uint32_t>(scrambler.next())};
  key.toggle(now_.covered);
  return key;
}

}  // namespace game
