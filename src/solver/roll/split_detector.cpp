#include "solver/roll/split_detector.hpp"

namespace game {

SplitDetector::SplitDetector(const Board& board) : group_(board.grid_size()), touched_(1, yes) {
  for (const Direction side : all_directions) {
    ring_[2 * index_of(side)] = board.offset(side);
    ring_[2 * index_of(side) + 1] = board.offset(side) + board.offset(right_of(side));
  }
  for (Cell cell = no_cell; index_of(cell) < board.grid_size(); cell = cell + 1) {
    if (!board.is_empty(cell) && group_[cell] == 0) label_group(board, cell);
  }
}

void SplitDetector::label_group(const Board& board, Cell first) {
  const int group = touched_.size();
  touched_.push_back(no);
  group_[first] = group;
  std::vector<Cell> pending{first};
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    for (const int offset : ring_) {
      // An offset that wraps round a row leads from border to border, which is one group anyway.
      const Cell next = cell + offset;
      if (index_of(next) < 0 || index_of(next) >= board.grid_size()) continue;
      if (board.is_empty(next) || group_[next] != 0) continue;
      group_[next] = group;
      pending.push_back(next);
    }
  }
}

bool SplitDetector::join(const Board& rest, Cell cell, bool is_start) {
  // A cell after the start has one arc with the trail in it. Any other arc must be new to it.
  int joined_arcs_allowed = is_start ? 0 : 1;
  for (std::size_t side = 0; side < ring_.size(); side += 2) {
    // An arc begins where an empty side neighbour is followed, clockwise, by a blocked cell.
    if (!rest.is_empty(cell + ring_[side])) continue;
    Cell arc = cell + ring_[side + 1];
    if (rest.is_empty(arc)) arc = cell + ring_[(side + 2) % ring_.size()];
    if (rest.is_empty(arc)) continue;

    const int group = group_[arc];
    if (touched_[group] == no) {
      touched_[group] = yes;
      touched_groups_.push_back(group);
    } else if (--joined_arcs_allowed < 0) {
      return false;
    }
  }
  return true;
}

void SplitDetector::undo(int mark) {
  for (; size_of(touched_groups_) > mark; touched_groups_.pop_back()) {
    touched_[touched_groups_.back()] = no;
  }
}

}  // namespace game
