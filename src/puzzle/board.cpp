#include "puzzle/board.hpp"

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
  int count = 0;
  for (Cell cell = no_cell; index_of(cell) < grid_size(); cell = cell + 1)
    count += is_empty(cell) ? 1 : 0;
  return count;
}

std::vector<Cell> Board::empty_cells() const {
  std::vector<Cell> cells;
  for (Cell cell = no_cell; index_of(cell) < grid_size(); cell = cell + 1) {
    if (is_empty(cell)) cells.push_back(cell);
  }
  return cells;
}

}  // namespace game
