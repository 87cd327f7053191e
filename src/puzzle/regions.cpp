#include "puzzle/regions.hpp"

namespace game {

Table<int, std::vector<Cell>> regions_of(const Board& board) {
  Table<int, std::vector<Cell>> regions;
  Board unvisited = board;
  const auto visit = [&](Cell cell) {
    if (!unvisited.is_empty(cell)) return;
    unvisited.set_empty(cell, false);
    regions.back().push_back(cell);
  };
  for (const Cell first : board.empty_cells()) {
    if (!unvisited.is_empty(first)) continue;
    regions.push_back({});
    visit(first);
    // NOLINTNEXTLINE(modernize-loop-convert): the region grows as it is read.
    for (std::size_t next = 0; next < regions.back().size(); ++next) {
      for (const Direction side : all_directions)
        visit(board.neighbour(regions.back()[next], side));
    }
  }
  return regions;
}

}  // namespace game
