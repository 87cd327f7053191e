#include "solver/presolve/presolve.hpp"

#include <algorithm>

#include "puzzle/colours.hpp"
#include "puzzle/regions.hpp"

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

// Take an empty square of side k. If one of its rows has no horizontal roll, then each of its
// columns has a vertical one. Either way k rolls share an axis, and as the ball turns after every
// roll, k - 1 rolls lie between them.
int square_bound(const Board& board) {
  // For each cell, this is the side of the largest empty square that has it at the bottom right.
  Table<Cell, int> side(board.grid_size());
  int largest = 0;
  for (const Cell cell : board.empty_cells()) {
    const Cell above = board.neighbour(cell, Direction::up);
    side[cell] = 1 + std::min({side[above], side[board.neighbour(above, Direction::left)],
                               side[board.neighbour(cell, Direction::left)]});
    largest = std::max(largest, side[cell]);
  }
  return 2 * largest - 1;
}

Presolve::Presolve(const Board& board, const Prunings& prunings, Cell fixed_start)
    : board_(board),
      fixed_start_(fixed_start),
      symmetries_(board, prunings.symmetry && fixed_start == no_cell),
      may_be_endpoint_(board.grid_size(), yes) {
  const bool has_an_edge = board.count_empty_cells() > 1;
  if (prunings.refutation) refutation_ = refute(board);
  if (prunings.square_bound && has_an_edge) least_rolls_ = square_bound(board);
  const Colours colours(board);
  if (prunings.colours && !colours.balanced()) {
    for (const Cell cell : board.empty_cells()) {
      if (board.colour(cell) != colours.commoner()) rule_out_endpoint(cell);
    }
  }
  is_complete_ = !prunings.matching || !has_an_edge;
}

void Presolve::advance(std::int64_t budget) {
  if (!matching_) matching_ = std::make_unique<Matching>(board_);
  is_complete_ = matching_->run(budget);
  if (is_complete_) {
    const Table<Cell, Flag> possible = matching_->possible_endpoints();
    for (const Cell cell : board_.empty_cells()) {
      if (possible[cell] == no) rule_out_endpoint(cell);
    }
  }
  work_ = matching_->work();
  if (is_complete_) matching_.reset();
}

}  // namespace game
