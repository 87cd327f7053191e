#pragma once

#include <vector>

#include "setter/boards/planting.hpp"
#include "solver/order/order_search.hpp"

namespace game::testing {

std::vector<Planted> shortest_routes_of_hard_boards();
// Those, and routes that were planted with so many seeds.
std::vector<Planted> known_routes(int seeds);

// The true answer to every question about the route.
std::vector<Literal> facts_of(const Board& board, const Route& route);
// Decides the facts one by one, and says whether the propagators let all of them stand.
bool accepts(Cdcl& cdcl, const std::vector<Literal>& facts);

Presolve presolved(const Board& board);

// An order search that has a count to beat.
struct Model {
  Model(const Board& board, int rolls_to_beat, const Prunings& prunings = {});

  Pacer pacer;
  Presolve presolve;
  Incumbent incumbent;
  OrderSearch search;
  Cdcl& cdcl = search.cdcl();
};

}  // namespace game::testing
