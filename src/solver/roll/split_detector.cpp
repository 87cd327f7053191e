#include "solver/roll/split_detector.hpp"

namespace game {

SplitDetector::SplitDetector(const Board& board)
    : fact_(board.grid_size()), count_facts_(board.grid_size()) {
  for (const Direction side : all_directions) {
    ring_[2 * index_of(side)] = board.offset(side);
    ring_[2 * index_of(side) + 1] = board.offset(side) + board.offset(right_of(side));
  }
  for (Cell cell = no_cell; index_of(cell) < board.grid_size(); cell = cell + 1) {
    if (board.is_empty(cell)) fact_[cell] = index_of(cell);
    if (fact_[cell] == 0) label_group(board, cell);
  }
}

void SplitDetector::label_group(const Board& board, Cell first) {
  const int group = count_facts_++;
  fact_[first] = group;
  std::vector<Cell> pending{first};
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    for (const int offset : ring_) {
      // An offset that wraps round a row leads from border to border, which is one group anyway.
      const Cell next = cell + offset;
      if (index_of(next) < 0 || index_of(next) >= board.grid_size()) continue;
      if (board.is_empty(next) || fact_[next] != 0) continue;
      fact_[next] = group;
      pending.push_back(next);
    }
  }
}

bool SplitDetector::touch_all_round(const Board& rest, Cell start, Bits& facts) {
  for (std::size_t side = 0; side < ring_.size(); side += 2) {
    // An arc of blocked cells begins where one follows an empty side neighbour, clockwise.
    if (!rest.is_empty(start + ring_[side])) continue;
    Cell arc = start + ring_[side + 1];
    if (rest.is_empty(arc)) arc = start + ring_[(side + 2) % ring_.size()];
    if (!rest.is_empty(arc) && !touch(arc, facts)) return false;
  }
  return true;
}

}  // namespace game
