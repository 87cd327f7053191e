#include "support/known_routes.hpp"

#include "setter/boards/generators.hpp"
#include "support/boards.hpp"

namespace game::testing {
namespace {

Incumbent incumbent_with(const Board& board, int rolls) {
  Incumbent incumbent(board);
  incumbent.offer({{}, std::vector<Direction>(rolls)});
  return incumbent;
}

}  // namespace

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

std::vector<Literal> facts_of(const Board& board, const Route& route) {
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
  std::vector<Literal> truths;
  const auto answer = [&](Literal question, bool holds) {
    truths.push_back(holds ? question : ~question);
  };
  for (const Cell cell : board.empty_cells()) {
    answer(Variables::starts(cell), time[cell] == 0);
    answer(Variables::ends(cell), time[cell] == last);
    answer(Variables::is_endpoint(cell), time[cell] == 0 || time[cell] == last);
    for (const Direction side : all_directions) {
      if (!board.is_empty(board.neighbour(cell, side))) continue;
      const int gap = time[board.neighbour(cell, side)] - time[cell];
      answer(variables.later(cell, side), gap > 0);
      answer(variables.steps_out(cell, side), gap == 1);
      answer(variables.crosses(cell, side), gap == 1 || gap == -1);
    }
  }
  return truths;
}

Presolve presolved(const Board& board) {
  Presolve presolve(board, {});
  while (!presolve.is_complete()) presolve.advance(1000000);
  return presolve;
}

bool accepts(Cdcl& cdcl, const std::vector<Literal>& facts) {
  for (const Literal fact : facts) {
    if (!cdcl.propagate() || cdcl.assignment().is_false(fact)) return false;
    cdcl.assignment().try_deciding(fact);
  }
  return cdcl.propagate() && cdcl.accept();
}

Model::Model(const Board& board, int rolls_to_beat, const Prunings& prunings)
    : presolve(presolved(board)),
      incumbent(incumbent_with(board, rolls_to_beat)),
      search(board, prunings, presolve, incumbent, {}, pacer) {}

}  // namespace game::testing
