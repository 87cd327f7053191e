// No clause, from any source, may exclude a route that is known to win.

#include "support/audit.hpp"

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/coil.hpp"
#include "solver/large/stage.hpp"
#include "solver/portfolio/exchange.hpp"
#include "support/catch.hpp"
#include "support/known_routes.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

using Clauses = std::vector<std::vector<Literal>>;

// The solver `truth` must have accepted the route.
Audit audit_against(const Cdcl& truth) {
  return Audit([&](Literal literal) { return truth.assignment().is_true(literal); });
}

// Audits a search for as long as its bound allows the route.
Audit audit_of(const Planted& known, const Clauses& planted_error = {}) {
  const auto& [board, route] = known;
  Model truth(board, route.rolls() + 1);
  REQUIRE(accepts(truth.cdcl, facts_of(board, route)));
  Audit audit = audit_against(truth.cdcl);

  Model model(board, route.rolls() + 1);
  for (const auto& clause : planted_error) model.cdcl.require(clause);
  model.cdcl.report_to(audit);
  model.cdcl.search(4000000);
  return audit;
}

Premises premises_of(const Planted& known, const Prunings& prunings) {
  const std::vector<Position> stops = replay(known.board, known.route).stops;
  Premises premises{known.board, prunings, {}, no_cell, {{true, true}}};
  for (const Position endpoint : {stops.front(), stops.back()})
    premises.windows.push_back(with_margin({endpoint, endpoint}, 4, known.board));
  return premises;
}

}  // namespace

TEST_CASE("no learned clause and no explanation excludes a known route that the bound allows") {
  std::int64_t learned = 0;
  for (const Planted& known : sample_of(known_routes(scaled(20)))) {
    CAPTURE(board_text(known.board));
    const Audit audit = audit_of(known);
    CHECK(audit.faults() == 0);
    CHECK(audit.explanations() > 0);
    learned += audit.learned();
  }
  CHECK(learned > scaled(10000));
}

TEST_CASE("the audit catches a planted error") {
  const Planted known = shortest_routes_of_hard_boards().front();
  // A wrong rule: that a ball which comes from the left never turns down.
  const Variables variables(known.board);
  Clauses error;
  for (const Cell cell : known.board.empty_cells()) {
    if (!known.board.is_empty(cell + -1) ||
        !known.board.is_empty(known.board.neighbour(cell, Direction::down)))
      continue;
    error.push_back(
        {~variables.steps_in(cell, Direction::left), ~variables.steps_out(cell, Direction::down)});
  }
  CHECK(audit_of(known, error).faults() > 0);
}

TEST_CASE("no clause that threads trade excludes a known route that the bound allows") {
  std::int64_t told = 0;
  for (const auto& [board, route] : sample_of(shortest_routes_of_hard_boards())) {
    CAPTURE(board_text(board));
    Model truth(board, route.rolls() + 1);
    REQUIRE(accepts(truth.cdcl, facts_of(board, route)));
    Audit audit = audit_against(truth.cdcl);
    Options options;
    options.threads = 2;
    Exchange exchange(board, 2);
    Pacer pacer;
    Worker first(board, options);
    while (!first.presolve().is_complete()) first.run_slice(Worker::Part::matching, pacer);
    Worker second(first, 1);
    for (int turn = 0; first.work().total() < 2000000; ++turn) {
      Worker& worker = turn % 2 == 0 ? first : second;
      worker.run_slice(Worker::Part::order_search, pacer);
      if (worker.incumbent().rolls_to_beat() <= route.rolls()) break;
      if (turn < 2) worker.cdcl()->report_to(audit);
      exchange.trade(turn % 2, worker);
    }
    CHECK(audit.faults() == 0);
    told += audit.told();
  }
  CHECK(told > scaled(1000));
}

TEST_CASE("no clause of a patch excludes a known route that meets its premises") {
  std::vector<Planted> known = sample_of(shortest_routes_of_hard_boards());
  for (int seed = 0; seed < scaled(10); ++seed) known.push_back(coil_board(40, 40, seed));
  Random random(1);
  std::int64_t learned = 0;
  for (const Planted& each : known) {
    const Prunings prunings;
    const Premises premises = premises_of(each, prunings);
    const Position middle = each.board.position_of(random.pick(each.board.empty_cells()));
    const Box box = with_margin({middle, middle}, random.between(4, 14), each.board);
    CAPTURE(board_text(each.board), middle.row, middle.column);
    Meter meter{0};
    Pacer pacer;
    Patch truth(premises, box, meter, pacer);
    Domains values(Variables::count(each.board), all_values);
    for (const Literal fact : facts_of(each.board, each.route))
      values[variable_of(fact)] &= values_of(fact);
    truth.load(values);
    REQUIRE(accepts(truth.cdcl(), {}));

    Audit audit([&](Literal literal) { return !truth.cdcl().assignment().is_false(literal); });
    Patch patch(premises, box, meter, pacer);
    patch.cdcl().report_to(audit);
    std::vector<Position> cells;
    for (const Cell cell : each.board.empty_cells()) {
      if (box.contains(each.board.position_of(cell))) cells.push_back(each.board.position_of(cell));
    }
    CHECK(patch.probe(cells, 300000));
    CHECK(patch.list(cells, 100000, [] { return true; }) != Patch::Verdict::contradictory);
    CHECK(audit.faults() == 0);
    learned += audit.learned();
  }
  CHECK(learned > scaled(500));
}

}  // namespace game::testing
