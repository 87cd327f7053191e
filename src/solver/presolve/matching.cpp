#include "solver/presolve/matching.hpp"

namespace game {

Matching::Matching(const Board& board)
    : board_(board), cells_(board.empty_cells()), places_(board.grid_size()) {}

bool Matching::run(std::int64_t budget) {
  const std::int64_t pause_at = work_ + budget;
  // A cell that has no augmenting path now will have none later, so each cell is tried only once.
  for (; cells_done_ < cells_.size() && short_cells_.size() <= 2; ++cells_done_) {
    if (work_ >= pause_at) return false;
    const Cell cell = cells_[cells_done_];
    while (is_short(cell) && augment_from(cell)) {
    }
    for (const Cell partner : places_[cell].partners) {
      if (partner == no_cell) short_cells_.push_back(cell);
    }
  }
  return true;
}

Table<Cell, Flag> Matching::possible_endpoints() {
  Table<Cell, Flag> possible(board_.grid_size(), short_cells_.empty() ? yes : no);
  if (short_cells_.size() > 2) return possible;
  for (const Cell origin : short_cells_) {
    augment_from(origin);
    for (const Cell cell : queue_) possible[cell] = yes;
  }
  return possible;
}

// Searches breadth first, along edges not chosen and chosen in turn, for another cell that is
// short.
bool Matching::augment_from(Cell origin) {
  ++searches_;
  reach(origin, no_cell);
  queue_.assign(1, origin);
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const Cell cell = queue_[next];
    work_ += work_per_cell;
    for (const Direction side : all_directions) {
      const Cell across = board_.neighbour(cell, side);
      if (!board_.is_empty(across) || is_partner(cell, across) || !reach(across, cell)) continue;
      if (is_short(across)) {
        flip_path_to(across);
        return true;
      }
      for (const Cell partner : places_[across].partners) {
        if (reach(partner, across)) queue_.push_back(partner);
      }
    }
  }
  return false;
}

bool Matching::reach(Cell to, Cell from) {
  Place& place = places_[to];
  if (place.reached_in_search == searches_) return false;
  place.reached_in_search = searches_;
  place.reached_from = from;
  return true;
}

// Each cell on the path swaps one partner for the other, and its two ends gain one each.
void Matching::flip_path_to(Cell cell) {
  for (Cell dropped = no_cell; cell != no_cell;) {
    const Cell taken = places_[cell].reached_from;
    replace_partner(cell, dropped, taken);
    replace_partner(taken, places_[taken].reached_from, cell);
    dropped = taken;
    cell = places_[taken].reached_from;
  }
}

bool Matching::is_partner(Cell cell, Cell other) const {
  return places_[cell].partners[0] == other || places_[cell].partners[1] == other;
}

void Matching::replace_partner(Cell owner, Cell old_partner, Cell new_partner) {
  std::array<Cell, 2>& partners = places_[owner].partners;
  partners[partners[0] == old_partner ? 0 : 1] = new_partner;
}

}  // namespace game
