#pragma once

#include "solver/order/bound.hpp"
#include "solver/order/cycles.hpp"
#include "solver/order/endpoints.hpp"
#include "solver/order/faces.hpp"
#include "solver/order/local.hpp"

namespace game {

// The rules of a route for the cells `inside`, with the CDCL solver that runs them. They point at
// each other, so they are made together and never move.
//
// On a whole board, an assignment that they accept is a route. Each cell has one step in and one
// out, but for the one start and the one end, so the steps form a path and perhaps some loops. Time
// rises along each step and has no cycle, so there is no loop: the path has every cell, and
// "earlier" is its order. It turns only before an obstacle or an earlier cell, just as the ball
// does. Conversely each route gives one such assignment.
struct OrderModel {
  // A search runs the learned clauses before the tables, as they find most of its conflicts.
  // Probing has few, and runs the tables first.
  enum class Use { search, probing };

  OrderModel(const Board& board, Box inside, const Prunings& prunings, Use use, Pacer& pacer)
      : cdcl(Variables::count(board) + EndpointPropagator::most_regions(board), pacer),
        local(board, inside, prunings, cdcl.assignment(), pacer),
        faces(board, inside, prunings, cdcl, pacer),
        endpoints(board, cdcl),
        bound(board, prunings),
        cycles(board) {
    if (use == Use::search) {
      cdcl.use({&endpoints, &faces, cdcl.watched(), &local, &bound, &cycles});
    } else {
      cdcl.use({&endpoints, &local, &faces, cdcl.watched(), &bound, &cycles});
    }
  }
  OrderModel(const OrderModel&) = delete;
  OrderModel& operator=(const OrderModel&) = delete;

  static std::int64_t work_to_build(const Board& board) {
    constexpr std::int64_t work_of_a_cell = 20;
    return work_of_a_cell * board.grid_size();
  }
  // A model takes up to 1 KB for each cell of its grid, with its learned clauses.
  static bool fits_in_memory(int height, int width) { return (height + 2) * (width + 2) <= 400000; }

  Cdcl cdcl;
  LocalPropagator local;
  FacePropagator faces;
  EndpointPropagator endpoints;
  BoundPropagator bound;
  CyclePropagator cycles;
};

// Follows the steps from the first cell that has none into it. Every edge must have one value left.
// It is the caller who knows whether that wins.
template <typename IsFalse>
Route read_route(const Board& board, IsFalse is_false) {
  const Variables variables(board);
  const std::vector<Cell> cells = board.empty_cells();
  const auto start = std::find_if(cells.begin(), cells.end(), [&](Cell cell) {
    return std::all_of(all_directions.begin(), all_directions.end(),
                       [&](Direction side) { return is_false(variables.steps_in(cell, side)); });
  });
  if (start == cells.end()) return {};
  Cell ball = *start;
  Route route{board.position_of(ball), {}};
  for (std::size_t covered = 1; covered < cells.size(); ++covered) {
    const auto step =
        std::find_if(all_directions.begin(), all_directions.end(),
                     [&](Direction side) { return !is_false(variables.steps_out(ball, side)); });
    if (step == all_directions.end()) break;
    if (route.moves.empty() || route.moves.back() != *step) route.moves.push_back(*step);
    ball = board.neighbour(ball, *step);
  }
  return route;
}

}  // namespace game
