#pragma once

#include <vector>

#include "setter/boards/planting.hpp"
#include "solver/large/patch.hpp"
#include "solver/presolve/presolve.hpp"

namespace game::testing {

std::vector<Planted> shortest_routes_of_hard_boards();
// Gives those routes, and two planted routes for each of so many seeds.
std::vector<Planted> known_routes(int seeds);

// Gives the one value that a winning route gives to each variable of the order search.
Domains values_of(const Board& board, const Route& route);
// Lists the variables of the empty cells and of the edges between them.
std::vector<Variable> variables_of(const Board& board);

Presolve presolved(const Board& board);

// This holds the rules of the order search for a whole board, on which any cell may be an endpoint.
struct WholeBoard {
  explicit WholeBoard(const Board& board, const Prunings& of_prunings = {});

  Prunings prunings;
  RuleCache rules{prunings};
  Pacer pacer;
  Propagator propagator;
  Network& network = propagator.network;
  std::vector<Cell> cells = propagator.board.empty_cells();
  // This is false if the rules alone leave no route.
  bool is_consistent;
};

}  // namespace game::testing
