// Where the oracle cannot go: no rule may reject a route that is known to win.

#include "support/known_routes.hpp"
#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/ground.hpp"
#include "solver/roll/trail.hpp"
#include "support/catch.hpp"
#include "support/scale.hpp"

namespace game::testing {

TEST_CASE("no pruning of the roll search rejects a known route") {
  for (const auto& [board, route] : sample_of(known_routes(scaled(20)))) {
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
  for (const auto& [board, route] : sample_of(known_routes(scaled(20)))) {
    CAPTURE(board_text(board));
    std::vector<Literal> facts = facts_of(board, route);
    for (int round = 0; round < 5; ++round) {
      CHECK(accepts(Model(board, route.rolls() + 1).cdcl, facts));
      random.shuffle(facts);
    }
    // The count is exact too: the route cannot beat itself.
    CHECK_FALSE(accepts(Model(board, route.rolls()).cdcl, facts));
  }
}

TEST_CASE("above 5000 open cells the bound does without its flow and is still exact") {
  // Stray obstacles in open ground, where hardly an edge is settled before the first decision.
  Random random(1);
  const auto [board, route] = plant(empty_board(90, 90), 1, random);
  const std::vector<Literal> facts = facts_of(board, route);
  Model model(board, route.rolls() + 1);
  CHECK(accepts(model.cdcl, facts));
  CHECK_FALSE(accepts(Model(board, route.rolls()).cdcl, facts));

  Prunings no_tolls;
  no_tolls.tolls = false;
  Model without(board, route.rolls() + 1, no_tolls);
  CHECK(accepts(without.cdcl, facts));
  CHECK(model.cdcl.work() == without.cdcl.work());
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
