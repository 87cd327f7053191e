// Where the oracle cannot go: no rule may reject a route that is known to win.

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/generators.hpp"
#include "solver/order/order_search.hpp"
#include "solver/roll/trail.hpp"
#include "support/audit.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

using Clauses = std::vector<std::vector<Literal>>;

std::vector<Planted> shortest_routes_of_hard_boards() {
  std::vector<Planted> known;
  for (std::filesystem::path path : files_in(project_path("tests/bench/boards"), ".route")) {
    const Route route = parse_route(read_file(path));
    known.push_back({parse_board(read_file(path.replace_extension(".in"))), route});
  }
  return known;
}

std::vector<Planted> known_routes() {
  std::vector<Planted> known = shortest_routes_of_hard_boards();
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    known.push_back(planted_board(30, 30, seed));
    known.push_back(winnable_lattice(30, 30, seed));
  }
  return known;
}

// The true answer to every question about the route.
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

Incumbent incumbent_with(const Board& board, int rolls) {
  Incumbent incumbent(board);
  incumbent.offer({{}, std::vector<Direction>(rolls)});
  return incumbent;
}

// An order search that has a count to beat.
struct Model {
  Model(const Board& board, int rolls_to_beat, const Prunings& prunings = {})
      : presolve(presolved(board)),
        incumbent(incumbent_with(board, rolls_to_beat)),
        search(board, prunings, presolve, incumbent, {}, pacer) {}

  // Decides the facts one by one, and says whether the propagators let all of them stand.
  bool accepts(const std::vector<Literal>& facts) {
    for (const Literal fact : facts) {
      if (!cdcl.propagate() || assignment.is_false(fact)) return false;
      if (assignment.is_open(fact)) assignment.decide(fact);
    }
    return cdcl.propagate() && cdcl.accept();
  }

  Pacer pacer;
  Presolve presolve;
  Incumbent incumbent;
  OrderSearch search;
  Cdcl& cdcl = search.cdcl();
  Assignment& assignment = cdcl.assignment();
};

// Audits a search for as long as its bound allows the route.
Audit audit_of(const Planted& known, const Clauses& planted_error = {}) {
  const auto& [board, route] = known;
  Model truth(board, route.rolls() + 1);
  REQUIRE(truth.accepts(facts_of(board, route)));
  Audit audit([&](Literal literal) { return truth.assignment.is_true(literal); });

  Model model(board, route.rolls() + 1);
  for (const auto& clause : planted_error) model.cdcl.require(clause);
  model.cdcl.report_to(audit);
  model.cdcl.search(4000000);
  return audit;
}

}  // namespace

TEST_CASE("no pruning of the roll search rejects a known route") {
  for (const auto& [board, route] : known_routes()) {
    CAPTURE(board_text(board));
    REQUIRE(replay(board, route).verdict == Verdict::wins);
    CHECK(refute(board).cause == Cause::none);
    CHECK(square_bound(board) <= route.rolls());

    const Presolve presolve = presolved(board);
    CHECK(presolve.may_be_endpoint(board.cell_at(route.start)));
    Trail trail(board, {}, presolve);
    Zone zone(trail.count_facts());
    bool alive = trail.place(board.cell_at(route.start), zone);
    for (const Direction move : route.moves) alive = alive && trail.roll(move, zone);
    CHECK((alive && trail.covers_board()));
  }
}

TEST_CASE("no propagator of the order search rejects a known route in any order of deduction") {
  Random random(1);
  for (const auto& [board, route] : known_routes()) {
    CAPTURE(board_text(board));
    std::vector<Literal> facts = facts_of(board, route);
    for (int round = 0; round < 5; ++round) {
      CHECK(Model(board, route.rolls() + 1).accepts(facts));
      random.shuffle(facts);
    }
    // The count is exact too: the route cannot beat itself.
    CHECK_FALSE(Model(board, route.rolls()).accepts(facts));
  }
}

TEST_CASE("no learned clause and no explanation excludes a known route that the bound allows") {
  std::int64_t learned = 0;
  for (const Planted& known : known_routes()) {
    CAPTURE(board_text(known.board));
    const Audit audit = audit_of(known);
    CHECK(audit.faults() == 0);
    CHECK(audit.explanations() > 0);
    learned += audit.learned();
  }
  CHECK(learned > 10000);
}

TEST_CASE("the audit catches a planted error") {
  const Planted known = known_routes().front();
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

TEST_CASE("before any decision the tolls bring the bound near the minimum of a hard lattice") {
  Prunings no_tolls;
  no_tolls.tolls = false;
  int cut_without_tolls = 0;
  const std::vector<Planted> known = shortest_routes_of_hard_boards();
  for (const auto& [board, route] : known) {
    CAPTURE(board_text(board));
    // An island is mostly open ground, which has no tolls.
    if (size_of(board.empty_cells()) > board.height() * board.width() * 9 / 10) continue;
    const int too_few = route.rolls() * 85 / 100;
    CHECK_FALSE(Model(board, too_few).cdcl.propagate());
    cut_without_tolls += Model(board, too_few, no_tolls).cdcl.propagate() ? 0 : 1;
  }
  CHECK(cut_without_tolls < size_of(known) / 4);
}

}  // namespace game::testing
