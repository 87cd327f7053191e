#include "solver/roll/shifts.hpp"

namespace game {

// No pruning looks further than two cells from the ball, so none sees across a lane this wide.
constexpr int narrowest_lane = 3;

Shifts::Shifts(const Board& board)
    : board_(board), rows_(board.height() + 2), columns_(board.width() + 2) {
  for (const Cell cell : board.empty_cells()) {
    const Position place = board.position_of(cell);
    const auto is_blocked = [&](Direction side) {
      return !board.is_empty(board.neighbour(cell, side));
    };
    // This marks with a 1 each line where a band begins. The sums below then number the bands.
    if (is_blocked(Direction::up)) rows_[place.row].band = 1;
    if (is_blocked(Direction::down)) rows_[place.row + 1].band = 1;
    if (is_blocked(Direction::left)) columns_[place.column].band = 1;
    if (is_blocked(Direction::right)) columns_[place.column + 1].band = 1;
  }
  for (Lines* lines : {&rows_, &columns_}) {
    for (int line = 1; line < lines->size(); ++line) (*lines)[line].band += (*lines)[line - 1].band;
  }
}

int Shifts::farthest(const Lines& lines, int start) const {
  if (width_of_lane(lines, start, -1) < narrowest_lane) return start;
  return start + std::max(0, width_of_lane(lines, start, 1) - narrowest_lane);
}

// Goes one way from the start, within its band, and gives the width of the first lane that is wide
// enough. The border is in a band of its own, so the loop ends there at the latest.
int Shifts::width_of_lane(const Lines& lines, int start, int way) const {
  int width = 0;
  for (int line = start; lines[line].band == lines[start].band; line += way) {
    if (lines[line].stopped_in == search_ && width >= narrowest_lane) break;
    width = lines[line].stopped_in == search_ ? 0 : width + 1;
  }
  return width;
}

}  // namespace game
