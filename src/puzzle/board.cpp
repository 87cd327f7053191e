#include "puzzle/board.hpp"

#include <algorithm>

namespace game {

Board::Board(int height, int width)
    : height_(height),
      width_(width),
      offsets_{{-(width + 2), 1, width + 2, -1}},
      empty_((height + 2) * (width + 2), no) {}

bool Board::contains(Position position) const {
  return position.row >= 1 && position.row <= height_ && position.column >= 1 &&
         position.column <= width_;
}

int Board::count_empty_cells() const {
  return static_cast<int>(std::count(empty_.begin(), empty_.end(), yes));
}

// Every cell is written, and only an empty one is kept. That is quicker than a branch, which the
// processor could not predict.
std::vector<Cell> Board::empty_cells() const {
  std::vector<Cell> cells(static_cast<std::size_t>(count_empty_cells()) + 1);
  auto next = cells.begin();
  for (Cell cell = no_cell; index_of(cell) < grid_size(); cell = cell + 1) {
    *next = cell;
    next += is_empty(cell) ? 1 : 0;
  }
  cells.pop_back();
  return cells;
}

}  // namespace game
