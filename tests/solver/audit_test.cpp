// No deduction of the order search may lose a route that is known to win. Each audit is also run
// with a planted error, to show that it would notice one.

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/coil.hpp"
#include "support/catch.hpp"
#include "support/known_routes.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

Box random_box(const Board& board, int least_margin, int most_margin, Random& random) {
  const Position middle = board.position_of(random.pick(board.empty_cells()));
  return with_margin({middle, middle}, random.between(least_margin, most_margin), board);
}

struct Searched {
  bool has_met_the_route = false;
  std::int64_t conflicts = 0;
};

// Gives the search the route's values outside a box, and lets it go through all that is left. So
// every deduction has its chance to lose the route: the packs, the long faces, the endpoints and
// the bound.
Searched search_for(const Planted& known, Box hidden, int most_rolls,
                    const std::vector<Literal>& planted_error = {}) {
  const Domains truth = values_of(known.board, known.route);
  const std::vector<Variable> variables = variables_of(known.board);
  WholeBoard whole(known.board);
  for (const Variable variable : variables) {
    if (!hidden.contains(known.board.position_of(Variables::cell_of(variable))))
      whole.network.narrow(variable, truth[variable]);
  }
  for (const Literal literal : planted_error)
    whole.network.narrow(literal.variable, literal.values);
  if (!whole.propagator.propagate()) return {};

  TreeSearch search(whole.propagator, whole.cells);
  search.begin();
  const auto is_true = [&](Variable each) { return whole.network.values(each) == truth[each]; };
  while (search.run(most_rolls + 1, 1000000000) == TreeSearch::Outcome::found) {
    if (std::all_of(variables.begin(), variables.end(), is_true)) return {true, search.conflicts()};
  }
  return {};
}

// Probes a box, and counts the variables in it that have lost the route's value. A contradiction
// counts as one. The premise is that the endpoints lie within a few cells of these places.
int count_losses(const Planted& known, Box box, const std::vector<Position>& endpoints,
                 int& decided_edges) {
  const Board& board = known.board;
  const Prunings prunings;
  Premises premises{board, prunings, {}, no_cell, {{true, true}}};
  for (const Position endpoint : endpoints)
    premises.windows.push_back(with_margin({endpoint, endpoint}, 4, board));
  RuleCache rules(prunings);
  std::atomic<std::int64_t> work{0};
  Pacer pacer;
  Patch patch({premises, rules, work, pacer}, box);
  std::vector<Position> cells;
  for (const Cell cell : board.empty_cells()) {
    if (box.contains(board.position_of(cell))) cells.push_back(board.position_of(cell));
  }
  if (!patch.probe(cells, 300000)) return 1;

  const Domains truth = values_of(board, known.route);
  Domains left(truth.size(), any_edge);
  patch.store(box, left);
  int losses = 0;
  for (const Variable variable : variables_of(board)) {
    losses += (left[variable] & truth[variable]) == 0 ? 1 : 0;
    if (Variables::kind_of(variable) != Variables::of_cell && !has_several(left[variable]))
      ++decided_edges;
  }
  const Finding finding = patch.search(cells, 100000, [](int /*stops*/) { return -1; });
  return losses + (finding.kind == Finding::contradictory ? 1 : 0);
}

}  // namespace

TEST_CASE("the search meets a known route that the bound allows, whatever part of it is hidden") {
  Random random(1);
  std::int64_t conflicts = 0;
  for (const Planted& known : sample_of(known_routes(scaled(20)))) {
    CAPTURE(board_text(known.board));
    for (int round = 0; round < 4; ++round) {
      const Searched searched = search_for(known, random_box(known.board, 5, 16, random),
                                           known.route.rolls() + round % 2);
      CHECK(searched.has_met_the_route);
      conflicts += searched.conflicts;
    }
  }
  CHECK(conflicts > scaled(10000));
}

TEST_CASE("the audit of the search catches a planted error") {
  const Planted known = shortest_routes_of_hard_boards().front();
  const Box hidden{{5, 5}, {20, 20}};
  CHECK(search_for(known, hidden, known.route.rolls()).has_met_the_route);
  // This is what a bound would do that counted one stop too many.
  CHECK_FALSE(search_for(known, hidden, known.route.rolls() - 1).has_met_the_route);

  // This wrong rule says that the ball always rolls straight past the top of a pillar.
  std::vector<Literal> error;
  for (const Cell cell : known.board.empty_cells()) {
    if (hidden.contains(known.board.position_of(cell)) &&
        !known.board.is_empty(known.board.neighbour(cell, Direction::down)))
      error.push_back({Variables(known.board).edge(cell, Direction::up), a_gap});
  }
  CHECK_FALSE(search_for(known, hidden, known.route.rolls(), error).has_met_the_route);
}

TEST_CASE("probing a patch loses no known route that meets its premises") {
  std::vector<Planted> known = sample_of(shortest_routes_of_hard_boards());
  for (int seed = 0; seed < scaled(30); ++seed) known.push_back(coil_board(40, 40, seed));
  Random random(1);
  int decided_edges = 0;
  for (const Planted& each : known) {
    CAPTURE(board_text(each.board));
    const std::vector<Position> stops = replay(each.board, each.route).stops;
    for (int round = 0; round < 4; ++round) {
      const Box box = random_box(each.board, 2, 14, random);
      CHECK(count_losses(each, box, {stops.front(), stops.back()}, decided_edges) == 0);
    }
  }
  CHECK(decided_edges > scaled(10000));
}

TEST_CASE("the audit of a patch catches a false premise") {
  const Planted known = coil_board(40, 40, 1);
  const Box round_the_start = with_margin({known.route.start, known.route.start}, 3, known.board);
  int decided_edges = 0;
  CHECK(count_losses(known, round_the_start, {}, decided_edges) > 0);
}

}  // namespace game::testing
