#include "solver/roll/playfield.hpp"

#include <algorithm>
#include <cassert>

namespace game {

// With more facts than this, which is a board of about 68x68, zones cost more than they save.
constexpr int most_facts_for_zones = 5000;
// glide() passes this many cells in the time that one cell takes with all its checks.
constexpr int glided_cells_per_visit = 4;

Playfield::Playfield(const Board& board, const Prunings& prunings, const Presolve& presolve)
    : rest_(board),
      prunings_(prunings),
      presolve_(presolve),
      colours_(board),
      splits_(board),
      facts_(count_facts()),
      zone_(count_facts()),
      keeps_zones_(prunings.relevance_zones && count_facts() <= most_facts_for_zones) {
  for (const Cell cell : board.empty_cells()) {
    ++now_.cells_left;
    if (board.count_empty_neighbours(cell) == 1) dead_ends_.push_back(cell);
  }
}

bool Playfield::place(Cell start) {
  assert(history_.empty() && rest_.is_empty(start));
  history_.push_back(now_);
  start_ = start;
  has_used_presolve_ = false;
  end_colour_ = colours_.end_colour(rest_.colour(start));
  cover(start);
  if (prunings_.splits && !splits_.touch_all_round(rest_, start, facts_)) return false;
  if (prunings_.colours && !colours_.may_start_or_end_on(rest_.colour(start))) return false;
  return std::all_of(dead_ends_.begin(), dead_ends_.end(),
                     [&](Cell cell) { return cell == start || may_end_at(cell); });
}

bool Playfield::roll(Direction direction) {
  assert(can_roll(direction));
  now_.split_mark = splits_.mark();
  history_.push_back(now_);
  now_.last_roll = direction;
  const int ahead = rest_.offset(direction);
  const int aside = rest_.offset(right_of(direction));
  const Cell behind = now_.ball + -ahead;
  if (rest_.is_empty(behind) && rest_.count_empty_neighbours(behind) <= 1 && !may_end_at(behind))
    return false;

  Cell next = now_.ball + ahead;
  for (; rest_.is_empty(next); next = now_.ball + ahead) {
    zone_.add(next);
    if (!may_pass(aside, ahead) || !may_pass(-aside, ahead)) return false;
    cover(next);
    if (!keeps_zones_) glide(aside, ahead);
  }

  zone_.add(next);
  const Cell right = now_.ball + aside;
  const Cell left = now_.ball + -aside;
  if (rest_.is_empty(left) && rest_.is_empty(right)) return may_touch(next, left, right);
  zone_.add(left);
  zone_.add(right);
  return true;
}

void Playfield::undo() {
  const State& before = history_.back();
  if (zone_.needs_fixed_end && now_.end != before.end) {
    note_dead_end(now_.end, exit_of_end_);
    zone_.needs_fixed_end = false;
  }
  const int back = rest_.offset(opposite(now_.last_roll));
  Cell cell = now_.ball;
  for (int left = before.cells_left - now_.cells_left; left > 0; --left, cell = cell + back) {
    assert(!rest_.is_empty(cell));
    rest_.set_empty(cell, true);
    if (keeps_zones_) facts_.remove(index_of(cell));
  }
  now_ = before;
  splits_.undo(now_.split_mark, facts_, zone_);
  history_.pop_back();
}

inline void Playfield::cover(Cell cell) {
  ++cells_visited_;
  rest_.set_empty(cell, false);
  if (keeps_zones_) facts_.add(index_of(cell));
  now_.ball = cell;
  --now_.cells_left;
}

// Rolls on, with no checks, for as long as the cells on both hands stay as they were one step ago.
// may_pass() would find nothing there. A large board spends most of its time in this loop.
inline void Playfield::glide(int aside, int ahead) {
  const auto hands = [&](Cell cell) {
    return 2 * static_cast<int>(rest_.is_empty(cell + aside)) +
           static_cast<int>(rest_.is_empty(cell + -aside));
  };
  Cell ball = now_.ball;
  const int alike = hands(ball);
  if (hands(ball + -ahead) != alike) return;
  int steps = 0;
  for (; rest_.is_empty(ball + ahead) && hands(ball + ahead) == alike; ++steps) {
    ball = ball + ahead;
    rest_.set_empty(ball, false);
  }
  now_.ball = ball;
  now_.cells_left -= steps;
  cells_visited_ += steps / glided_cells_per_visit;
}

// The ball is about to step ahead, past the cell on this side. Only where a run of empty cells
// begins or ends there can anything go wrong, so a long roll costs a few reads a cell.
//
//     * * *     . . *
//     * . .     . . .     the ball o steps right: it leaves a dead end above it,
//     o o .     o o .     or it comes to touch a blocked cell on the diagonal
inline bool Playfield::may_pass(int aside, int ahead) {
  const Cell beside = now_.ball + aside;
  if (!rest_.is_empty(beside)) return true;
  if (rest_.is_empty(beside + ahead)) {
    return rest_.is_empty(beside + -ahead) || rest_.is_empty(beside + aside) || may_end_at(beside);
  }
  // The blocked cells round the start were all touched when the ball was placed.
  if (now_.ball != start_ && !may_touch(beside + ahead, beside, now_.ball + ahead)) return false;
  return (rest_.is_empty(beside + -ahead) && rest_.is_empty(beside + aside)) || may_end_at(beside);
}

// A cell with one empty neighbour, out of the ball's reach, can be entered but never left. So the
// route ends there. A route has only one end, and the start decides its colour.
bool Playfield::may_end_at(Cell dead_end) {
  if (!prunings_.dead_ends || dead_end == now_.end) return true;
  if (prunings_.colours && rest_.colour(dead_end) != end_colour_) {
    note_dead_end(dead_end, exit_of(dead_end));
    return false;
  }
  if (!presolve_.may_be_endpoint(dead_end)) {
    has_used_presolve_ = true;
    note_dead_end(dead_end, exit_of(dead_end));
    return false;
  }
  if (now_.end != no_cell) {
    note_second_dead_end(dead_end);
    return false;
  }
  now_.end = dead_end;
  exit_of_end_ = exit_of(dead_end);
  return true;
}

// The ball has come to touch a blocked cell, with an empty cell on either hand. If the trail was
// joined to that cell already, the two hands are now cut apart, and the ball cannot cover both.
inline bool Playfield::may_touch(Cell blocked, Cell one_hand, Cell other_hand) {
  if (!prunings_.splits || splits_.touch(blocked, facts_)) return true;
  note_split(blocked, one_hand, other_hand);
  return false;
}

Cell Playfield::exit_of(Cell dead_end) const {
  Cell exit = no_cell;
  for (const Direction side : all_directions) {
    const Cell next = rest_.neighbour(dead_end, side);
    exit = rest_.is_empty(next) ? next : exit;
  }
  return exit;
}

void Playfield::note_dead_end(Cell dead_end, Cell exit) {
  zone_.add(dead_end);
  for (const Direction side : all_directions) {
    if (rest_.neighbour(dead_end, side) != exit) zone_.add(rest_.neighbour(dead_end, side));
  }
}

void Playfield::note_second_dead_end(Cell dead_end) {
  note_dead_end(dead_end, exit_of(dead_end));
  zone_.needs_fixed_end = true;
}

inline void Playfield::note_split(Cell blocked, Cell one_hand, Cell other_hand) {
  zone_.facts.add(splits_.fact_of(blocked));
  zone_.add(one_hand);
  zone_.add(other_hand);
}

Route Playfield::route() const {
  Route route{rest_.position_of(start_), {}};
  // The first two states are the bare board and the placed ball.
  for (int i = 2; i < history_.size(); ++i) route.moves.push_back(history_[i].last_roll);
  if (rolls() > 0) route.moves.push_back(now_.last_roll);
  return route;
}

}  // namespace game
