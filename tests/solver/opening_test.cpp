#include "io/write/text_writer.hpp"
#include "setter/boards/coil.hpp"
#include "solver/loss.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

Route random_opening(const Board& board, Random& random) {
  Route opening{board.position_of(random.pick(board.empty_cells())), {}};
  const Result best = solve(board);
  if (best.has_route && random.chance(70)) opening = best.route;
  opening.moves.resize(random.between(0, opening.rolls()));
  for (int tries = random.below(5); tries > 0; --tries) {
    opening.moves.push_back(random.pick(all_directions));
    if (replay(board, opening).verdict == Verdict::blocked_roll) opening.moves.pop_back();
  }
  return opening;
}

int brute_force_after(const Board& board, const Route& opening) {
  const Replay played = replay(board, opening);
  Board rest(board.height(), board.width());
  for (const Position cell : played.cells_left) rest.set_empty(rest.cell_at(cell), true);
  const int more = brute_force_from(rest, rest.cell_at(played.stops.back()));
  return more < 0 ? -1 : opening.rolls() + more;
}

}  // namespace

TEST_CASE("every engine finishes an opening as the oracle does") {
  int lost_by_a_roll = 0;
  for (int seed = 0; seed < scaled(1500); ++seed) {
    Random random(seed);
    const Board board = varied_board(seed, 9);
    if (board.empty_cells().empty()) continue;
    Options options;
    options.opening = random_opening(board, random);
    options.engine = all_engines.at(seed / 4 % all_engines.size());
    options.schedule = slices_of(1);
    if (random.chance(50)) options.staging = {2, 5, 1};
    CAPTURE(seed, board_text(board), route_text(options.opening, Dialect::contest));
    const Result result = solve(board, options);
    REQUIRE(answer_of(result) == brute_force_after(board, options.opening));
    if (result.has_route) {
      REQUIRE(replay(board, result.route).verdict == Verdict::wins);
      REQUIRE_THAT(route_text(result.route, Dialect::contest),
                   starts_with(route_text(options.opening, Dialect::contest)));
      continue;
    }

    const Loss loss = find_loss(board, options);
    Route played = options.opening;
    played.moves.resize(loss.roll);
    REQUIRE(brute_force_after(board, played) == -1);
    REQUIRE((brute_force(board) == -1) == (loss.when == Loss::When::before_the_start));
    if (loss.when != Loss::When::at_a_roll) continue;
    played.moves.pop_back();
    REQUIRE(brute_force_after(board, played) >= 0);
    ++lost_by_a_roll;
  }
  CHECK(lost_by_a_roll > scaled(20));
}

TEST_CASE("an opening on a large level is finished by probing") {
  const Planted level = coil_board(150, 150, 3);
  Options options;
  options.opening = level.route;
  options.opening.moves.resize(100);
  const Result result = solve(level.board, options);
  CHECK(result.status == Status::solved);
  CHECK(result.route.rolls() <= level.route.rolls());
  CHECK(result.work.order_search == 0);
}

TEST_CASE("an opening that is not legal is refused") {
  Options options;
  options.opening = parse_route("1 1 U");
  CHECK_THROWS_AS(solve(parse_board(ring), options), std::invalid_argument);
}

}  // namespace game::testing
