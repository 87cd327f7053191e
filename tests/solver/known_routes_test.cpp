// Where the oracle cannot go: no rule may reject a route that is known to win.

#include "io/text_writer.hpp"
#include "puzzle/generators.hpp"
#include "puzzle/replay.hpp"
#include "solver/lower_bound.hpp"
#include "solver/matching.hpp"
#include "solver/order/route_rules.hpp"
#include "solver/refute.hpp"
#include "solver/roll/trail.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

std::vector<Planted> known_routes() {
  std::vector<Planted> known;
  for (std::filesystem::path path : files_in(project_path("tests/bench/boards"), ".route")) {
    const Route route = parse_route(read_file(path));
    known.push_back({parse_board(read_file(path.replace_extension(".in"))), route});
  }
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

  const Facts facts(board);
  std::vector<Literal> truths;
  const auto answer = [&](Literal question, bool holds) {
    truths.push_back(holds ? question : ~question);
  };
  for (const Cell cell : board.empty_cells()) {
    answer(Facts::starts(cell), time[cell] == 0);
    answer(Facts::ends(cell), time[cell] == last);
    answer(Facts::is_tip(cell), time[cell] == 0 || time[cell] == last);
    for (const Direction side : all_directions) {
      if (!board.is_empty(board.neighbour(cell, side))) continue;
      const int gap = time[board.neighbour(cell, side)] - time[cell];
      answer(facts.later(cell, side), gap > 0);
      answer(facts.steps_out(cell, side), gap == 1);
      answer(facts.crosses(cell, side), gap == 1 || gap == -1);
    }
  }
  return truths;
}

Findings matched(const Board& board) {
  Findings findings(board);
  REQUIRE(Matching(board, findings).run(1000000000));
  return findings;
}

// Tells the rules the facts one by one, and says whether they let all of them stand.
bool rules_accept(const Board& board, const std::vector<Literal>& facts, int rolls_to_beat) {
  Findings findings = matched(board);
  findings.offer({{}, std::vector<Direction>(rolls_to_beat)});
  Learner learner(RouteRules::variables(board, findings));
  RouteRules rules(board, {}, findings, learner);
  Assignment& assignment = learner.assignment();
  for (const Literal fact : facts) {
    if (!learner.propagate(rules) || assignment.is_false(fact)) return false;
    if (assignment.is_open(fact)) assignment.decide(fact);
  }
  return learner.propagate(rules) && rules.accept(assignment);
}

// The bound that the tolls give from the facts so far, in rolls.
double toll_bound(const Tolls& tolls, const Board& board, const Assignment& assignment) {
  double cost = -2 * tolls.tip_toll();
  for (const Cell cell : board.empty_cells())
    cost += tolls.cost(cell, tolls.known_uses(assignment, cell));
  return cost / Tolls::one_stop - 1;
}

}  // namespace

TEST_CASE("no pruning of the roll search rejects a known route") {
  for (const auto& [board, route] : known_routes()) {
    CAPTURE(board_text(board));
    REQUIRE(replay(board, route).verdict == Verdict::wins);
    CHECK(refute(board).cause == Cause::none);
    CHECK(square_bound(board) <= route.rolls());

    const Findings findings = matched(board);
    CHECK_FALSE(findings.is_ruled_out(board.cell_at(route.start)));
    Trail trail(board, {}, findings);
    bool alive = trail.place(board.cell_at(route.start));
    for (const Direction move : route.moves) alive = alive && trail.roll(move);
    CHECK((alive && trail.covers_board()));
  }
}

TEST_CASE("no rule of the order search rejects a known route in any order of deduction") {
  Random random(1);
  for (const auto& [board, route] : known_routes()) {
    CAPTURE(board_text(board));
    std::vector<Literal> facts = facts_of(board, route);
    for (int round = 0; round < 5; ++round) {
      CHECK(rules_accept(board, facts, route.rolls() + 1));
      random.shuffle(facts);
    }
    // The count is exact too: the route cannot beat itself.
    CHECK_FALSE(rules_accept(board, facts, route.rolls()));
  }
}

TEST_CASE("tuned tolls raise the bound and never past the rolls of a known route") {
  Random random(2);
  for (const auto& [board, route] : known_routes()) {
    CAPTURE(board_text(board));
    const Findings findings(board);
    Learner learner(RouteRules::variables(board, findings));
    RouteRules rules(board, {}, findings, learner);
    REQUIRE(learner.propagate(rules));
    Assignment& assignment = learner.assignment();
    Tolls tolls(board);
    const double untuned = toll_bound(tolls, board, assignment);
    while (!tolls.is_tuned()) tolls.tune(assignment, board.empty_cells());
    CHECK(toll_bound(tolls, board, assignment) > std::max(untuned, 0.75 * route.rolls()));

    std::vector<Literal> facts = facts_of(board, route);
    random.shuffle(facts);
    for (const Literal fact : facts) {
      if (assignment.is_open(fact)) assignment.decide(fact);
      if (random.chance(1)) REQUIRE(toll_bound(tolls, board, assignment) <= route.rolls());
    }
    CHECK(toll_bound(tolls, board, assignment) == route.rolls());
  }
}

}  // namespace game::testing
