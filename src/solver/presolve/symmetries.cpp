#include "solver/presolve/symmetries.hpp"

#include <algorithm>
#include <utility>

namespace game {

Symmetries::Symmetries(const Board& board, bool is_wanted) {
  const std::vector<Cell> cells = is_wanted ? board.empty_cells() : std::vector<Cell>();
  if (cells.empty()) return;
  box_ = {board.position_of(cells.front()), board.position_of(cells.front())};
  for (const Cell cell : cells)
    box_ = hull(box_, {board.position_of(cell), board.position_of(cell)});
  for (int bits = 1; bits < (box_.height() == box_.width() ? 8 : 4); ++bits) {
    const Symmetry symmetry{bits >= 4, bits % 4 >= 2, bits % 2 == 1};
    const auto stays_empty = [&](Cell cell) {
      return board.is_empty(board.cell_at(image_of(board.position_of(cell), symmetry)));
    };
    if (std::all_of(cells.begin(), cells.end(), stays_empty)) symmetries_.push_back(symmetry);
  }
}

Position Symmetries::image_of(Position place, Symmetry symmetry) const {
  int down = place.row - box_.first.row;
  int across = place.column - box_.first.column;
  if (symmetry.transposes) std::swap(down, across);
  return {symmetry.reverses_rows ? box_.last.row - down : box_.first.row + down,
          symmetry.reverses_columns ? box_.last.column - across : box_.first.column + across};
}

// The leader is the cell of the orbit that is nearest to the top left corner, or the highest of
// those. So the leaders lie close together, which suits the order search.
bool Symmetries::is_leader(Position start) const {
  const auto rank = [](Position place) {
    return std::make_pair(place.row + place.column, place.row);
  };
  return std::none_of(symmetries_.begin(), symmetries_.end(), [&](Symmetry symmetry) {
    return rank(image_of(start, symmetry)) < rank(start);
  });
}

Table<int, Route> Symmetries::images_of(const Route& route) const {
  Table<int, Route> images(1, route);
  for (const Symmetry symmetry : symmetries_) {
    Route image{image_of(route.start, symmetry), route.moves};
    const auto has_same_start = [&](const Route& other) { return other.start == image.start; };
    if (std::any_of(images.begin(), images.end(), has_same_start)) continue;
    for (Direction& move : image.moves) {
      // Transposing swaps up with left, and right with down.
      if (symmetry.transposes) move = all_directions[3 - index_of(move)];
      const bool is_vertical = move == Direction::up || move == Direction::down;
      if (is_vertical ? symmetry.reverses_rows : symmetry.reverses_columns) move = opposite(move);
    }
    images.push_back(image);
  }
  return images;
}

}  // namespace game
