#pragma once

#include <functional>

#include "base/pacer.hpp"
#include "puzzle/box.hpp"
#include "puzzle/route.hpp"
#include "solver/order/endpoints.hpp"
#include "solver/order/long_faces.hpp"

namespace game {

// Applies all the rules that a route obeys to the variables of a board.
//
// Every route gives each variable one value, and those values meet every rule. So propagation never
// removes a value of a route that is still possible. The converse nearly holds. If each variable
// has one value and all rules are met, each cell but the start and the end has one step in and one
// out, so the steps form a path and perhaps some loops. Unless time runs in a cycle, there is no
// loop, the path covers every cell, and it turns only where the ball would. The face rules forbid
// most cycles, but not one that has one endpoint inside it and the other outside. So read_route()
// makes the last check, and rejects every cycle.
//
// The rules can be confined to a box. The cells outside it have no rules, so whatever follows holds
// for every larger board that looks the same in the box and one cell beyond.
class Propagator {
 public:
  // `may_be_endpoint` is asked about each empty cell of the box.
  Propagator(const Board& board, Box box, const std::function<bool(Cell)>& may_be_endpoint,
             const Prunings& prunings, RuleCache& rules, Pacer& pacer);
  Propagator(const Propagator&) = delete;
  Propagator& operator=(const Propagator&) = delete;

  // Applies all the rules until none removes anything more. False at a conflict.
  bool propagate();

  static std::int64_t work_to_build(const Board& board) {
    constexpr std::int64_t work_of_a_cell = 10;
    return work_of_a_cell * board.grid_size();
  }
  // A propagator and its search take about 1 KB for each cell of the grid.
  static bool fits_in_memory(int height, int width) {
    constexpr int largest_grid = 400000;
    return (height + 2) * (width + 2) <= largest_grid;
  }

  const Board& board;
  const Variables variables{board};
  Network network;
  LongFaces long_faces{Variables::count(board), network};
  Endpoints endpoints{network};

 private:
  int changes_seen_ = 0;
};

// Reads the route from a whole board's variables, which must each have one value and meet the cell
// rule. The route has no start if the values are not those of a route.
Route read_route(const Board& board, const std::function<Values(Variable)>& values_of);

}  // namespace game
