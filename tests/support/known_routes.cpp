#include "support/known_routes.hpp"

#include "setter/boards/generators.hpp"
#include "support/boards.hpp"

namespace game::testing {

std::vector<Planted> shortest_routes_of_hard_boards() {
  std::vector<Planted> known;
  for (std::filesystem::path path : files_in(project_path("tests/bench/boards"), ".route")) {
    const Route route = parse_route(read_file(path));
    known.push_back({parse_board(read_file(path.replace_extension(".in"))), route});
  }
  return known;
}

std::vector<Planted> known_routes(int seeds) {
  std::vector<Planted> known = shortest_routes_of_hard_boards();
  for (int seed = 0; seed < seeds; ++seed) {
    known.push_back(planted_board(30, 30, seed));
    known.push_back(winnable_lattice(30, 30, seed));
  }
  return known;
}

Domains values_of(const Board& board, const Route& route) {
  Table<Cell, int> time(board.grid_size(), -1);
  Cell ball = board.cell_at(route.start);
  int last = time[ball] = 0;
  for (const Direction move : route.moves) {
    for (Cell next = board.neighbour(ball, move); board.is_empty(next) && time[next] < 0;
         next = board.neighbour(ball, move)) {
      time[ball = next] = ++last;
    }
  }

  const Variables variables(board);
  Domains values(Variables::count(board));
  for (const Cell cell : board.empty_cells()) {
    values[Variables::of(cell)] = time[cell] == 0      ? the_start
                                  : time[cell] == last ? the_end
                                                       : passed_through;
    for (const Direction side : all_directions) {
      const Cell light = board.neighbour(cell, side);
      if (board.colour(cell) != 0 || !board.is_empty(light)) continue;
      const int wait = time[light] - time[cell];
      values[variables.edge(cell, side)] =
          (wait > 0 ? forwards : backwards) & (std::abs(wait) == 1 ? a_step : a_gap);
    }
  }
  return values;
}

std::vector<Variable> variables_of(const Board& board) {
  std::vector<Variable> variables;
  for (const Cell cell : board.empty_cells()) {
    variables.push_back(Variables::of(cell));
    for (const Direction side : {Direction::right, Direction::down}) {
      if (board.is_empty(board.neighbour(cell, side)))
        variables.push_back(Variables(board).edge(cell, side));
    }
  }
  return variables;
}

Presolve presolved(const Board& board) {
  Presolve presolve(board, {});
  while (!presolve.is_complete()) presolve.advance(1000000);
  return presolve;
}

WholeBoard::WholeBoard(const Board& board, const Prunings& of_prunings)
    : prunings(of_prunings),
      propagator(
          board, Box::whole(board), [](Cell /*cell*/) { return true; }, prunings, rules, pacer) {
  propagator.endpoints.require(an_endpoint);
  is_consistent = propagator.propagate();
}

}  // namespace game::testing
