#pragma once

#include <array>
#include <vector>

#include "base/table.hpp"
#include "puzzle/direction.hpp"

namespace game {

// The number of a cell. A board numbers its cells row by row, its border included, so the number
// means something only together with that board.
enum class Cell : int {};

// Stands for no cell at all. It is the border's top left corner, which is never empty.
constexpr Cell no_cell{};

constexpr int index_of(Cell cell) { return static_cast<int>(cell); }
constexpr Cell operator+(Cell cell, int offset) {
  return static_cast<Cell>(index_of(cell) + offset);
}

// A place as people give it: row and column, counted from 1.
struct Position {
  int row;
  int column;
};

constexpr bool operator==(Position a, Position b) { return a.row == b.row && a.column == b.column; }

// A grid of empty cells and obstacles. A border of obstacles surrounds it, so that no roll has to
// test for the edge.
class Board {
 public:
  // Every cell starts as an obstacle.
  Board(int height, int width);

  int height() const { return height_; }
  int width() const { return width_; }
  // The size of a Table with an entry for each cell, the border included.
  int grid_size() const { return empty_.size(); }

  bool contains(Position position) const;
  Cell cell_at(Position position) const {
    return static_cast<Cell>(position.row * (width_ + 2) + position.column);
  }
  Position position_of(Cell cell) const {
    return {index_of(cell) / (width_ + 2), index_of(cell) % (width_ + 2)};
  }
  // What to add to a cell's number to get its neighbour in this direction.
  int offset(Direction direction) const { return offsets_[index_of(direction)]; }
  Cell neighbour(Cell cell, Direction direction) const { return cell + offset(direction); }
  // The cell's colour on a chessboard: 0 for the top left cell, and 1 for its neighbours.
  int colour(Cell cell) const {
    const Position position = position_of(cell);
    return (position.row + position.column) % 2;
  }

  bool is_empty(Cell cell) const { return empty_[cell] == yes; }
  void set_empty(Cell cell, bool empty) { empty_[cell] = empty ? yes : no; }
  int count_empty_neighbours(Cell cell) const {
    int count = 0;
    for (const int step : offsets_) count += static_cast<int>(is_empty(cell + step));
    return count;
  }
  int count_empty_cells() const;
  // Lists the empty cells row by row.
  std::vector<Cell> empty_cells() const;

 private:
  int height_;
  int width_;
  std::array<int, 4> offsets_;
  Table<Cell, Flag> empty_;
};

}  // namespace game
