// These boards are too large for the oracle, but no rule may reject a route that is known to win.

#include "support/known_routes.hpp"
#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/ground.hpp"
#include "solver/roll/playfield.hpp"
#include "support/catch.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

// Gives the variables the route's values one by one, in this order, and says whether the rules and
// the bound let them all stand. A route has one more stop than it has rolls.
bool accepts(const Planted& known, const std::vector<Variable>& order, int most_rolls) {
  const Domains truth = values_of(known.board, known.route);
  WholeBoard whole(known.board);
  Bound bound(whole.propagator, whole.cells);
  return std::all_of(order.begin(), order.end(), [&](Variable variable) {
    whole.network.narrow(variable, truth[variable]);
    return whole.propagator.propagate() && bound.least_stops() <= most_rolls + 1;
  });
}

}  // namespace

TEST_CASE("no pruning of the roll search rejects a known route") {
  for (const auto& [board, route] : sample_of(known_routes(scaled(20)))) {
    CAPTURE(board_text(board));
    REQUIRE(replay(board, route).verdict == Verdict::wins);
    CHECK(refute(board).cause == Cause::none);
    CHECK(square_bound(board) <= route.rolls());

    const Presolve presolve = presolved(board);
    CHECK(presolve.may_be_endpoint(board.cell_at(route.start)));
    Playfield playfield(board, {}, presolve);
    bool alive = playfield.place(board.cell_at(route.start));
    for (const Direction move : route.moves) alive = alive && playfield.roll(move);
    CHECK((alive && playfield.covers_board()));
  }
}

TEST_CASE("no rule of the order search rejects a known route in any order of deduction") {
  Random random(1);
  for (const Planted& known : sample_of(known_routes(scaled(20)))) {
    CAPTURE(board_text(known.board));
    std::vector<Variable> order = variables_of(known.board);
    for (int round = 0; round < 5; ++round) {
      CHECK(accepts(known, order, known.route.rolls()));
      // The bound is exact in the end, so a route cannot beat itself.
      CHECK_FALSE(accepts(known, order, known.route.rolls() - 1));
      random.shuffle(order);
    }
  }
}

TEST_CASE("the bound is exact on a large board of open ground") {
  // Among stray obstacles, hardly an edge is settled before the first decision.
  Random random(1);
  const Planted known = plant(empty_board(90, 90), 1, random);
  CHECK(accepts(known, variables_of(known.board), known.route.rolls()));
  CHECK_FALSE(accepts(known, variables_of(known.board), known.route.rolls() - 1));
}

}  // namespace game::testing
