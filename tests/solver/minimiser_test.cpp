#include "solver/large/minimiser.hpp"

#include <algorithm>

#include "puzzle/replay.hpp"
#include "setter/boards/generators.hpp"
#include "solver/solve.hpp"
#include "support/catch.hpp"
#include "support/known_routes.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

// Gives the values of a route, except that the edges inside a few small boxes are open again.
Domains with_open_boxes(const Board& board, const Route& route, Random& random) {
  Domains domains = values_of(board, route);
  const Variables variables(board);
  for (int boxes = random.between(3, 8); boxes > 0; --boxes) {
    const Position first{random.between(1, board.height() - 4),
                         random.between(1, board.width() - 4)};
    const Box box{first, {first.row + random.between(1, 4), first.column + random.between(1, 4)}};
    for_each_place(box, [&](Position place) {
      const Cell cell = board.cell_at(place);
      for (const Direction side : {Direction::right, Direction::down}) {
        const Variable edge = variables.edge(cell, side);
        if (domains[edge] != 0 && box.contains(board.position_of(board.neighbour(cell, side))))
          domains[edge] = any_edge;
      }
    });
  }
  return domains;
}

int stops_on_open_cells(const Board& board, const Route& route, const Domains& domains) {
  const std::vector<Position> stops = replay(board, route).stops;
  Pacer pacer;
  int count = 0;
  for (const Component& component : open_components(board, domains, pacer)) {
    for (const Position place : component.cells)
      count += std::find(stops.begin(), stops.end(), place) != stops.end() ? 1 : 0;
  }
  return count;
}

}  // namespace

// With the face rules off, the cheapest choices of the components often make cycles, which overlap.
TEST_CASE("the minimiser finds a shortest route and proves it, however many cycles it repairs") {
  int with_several_cycles = 0;
  for (std::uint64_t seed = 0; seed < scaled(20); ++seed) {
    const Board board = planted_board(14, 14, seed).board;
    const Route shortest = solve(board).route;
    Prunings prunings;
    prunings.faces = prunings.stepped_sides = false;
    const Premises premises{board, prunings, {Box::whole(board)}, no_cell, {true, true}};
    RuleCache rules(prunings);
    Random random(seed);
    for (int trial = 0; trial < 30; ++trial) {
      std::atomic<std::int64_t> work{0};
      Pacer pacer;
      const Context context{premises, rules, work, pacer};
      const Domains settled = with_open_boxes(board, shortest, random);
      Minimiser minimiser(context, settled);
      const Finding finding = minimiser.run();
      CAPTURE(seed, trial);
      CHECK(finding.kind != Finding::contradictory);
      if (finding.kind != Finding::consistent) continue;
      CHECK(minimiser.route().rolls() == shortest.rolls());
      CHECK(minimiser.fewest_stops() == stops_on_open_cells(board, shortest, settled));
      with_several_cycles += minimiser.cycles_repaired() > 1 ? 1 : 0;
    }
  }
  CHECK(with_several_cycles > scaled(50));
}

}  // namespace game::testing
