#include "solver/refute.hpp"

#include "puzzle/regions.hpp"
#include "solver/colours.hpp"

namespace game {
namespace {

template <typename Predicate>
std::vector<Position> empty_cells_where(const Board& board, Predicate holds) {
  std::vector<Position> found;
  for (const Cell cell : board.empty_cells()) {
    if (holds(cell)) found.push_back(board.position_of(cell));
  }
  return found;
}

}  // namespace

Refutation refute(const Board& board) {
  std::vector<Position> regions;
  for (const auto& region : regions_of(board)) regions.push_back(board.position_of(region.front()));
  if (regions.empty()) return {Cause::no_empty_cell, {}};
  // The ball cannot leave the region that it starts in.
  if (regions.size() > 1) return {Cause::separate_regions, regions};

  // A cell with one empty neighbour cannot be passed through, and a route has only two ends.
  const std::vector<Position> dead_ends =
      empty_cells_where(board, [&](Cell cell) { return board.count_empty_neighbours(cell) == 1; });
  if (dead_ends.size() > 2) return {Cause::dead_ends, dead_ends};

  const Colours colours(board);
  if (colours.allow_a_route()) return {};
  return {Cause::colour_count, empty_cells_where(board, [&](Cell cell) {
            return board.colour(cell) == colours.commoner();
          })};
}

}  // namespace game
