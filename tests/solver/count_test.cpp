// A pruning that loses one route of many seldom changes the minimum, but it always changes the
// list.

#include "solver/count.hpp"

#include <set>

#include "io/write/text_writer.hpp"
#include "setter/boards/coil.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/lists.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {

TEST_CASE("the counts that can be worked out on paper") {
  CHECK(count_routes(parse_board("1 1 ."), {}).count.routes == 1);
  CHECK(count_routes(parse_board("1 4 ...."), {}).count.routes == 2);
  const Count round = count_routes(parse_board(ring), {}).count;
  CHECK((round.routes == 16 && round.shortest == 16 && round.starts.size() == 8));
  const Counted none = count_routes(parse_board("1 3 .*."), {});
  CHECK((none.count.routes == 0 && none.count.complete));
  CHECK(none.result.refutation.cause == Cause::separate_regions);
}

TEST_CASE("each engine lists the routes of the oracle") {
  std::size_t routes = 0;
  for (int seed = 0; seed < scaled(1200); ++seed) {
    const Board board = varied_board(seed, 9);
    const std::vector<Route> expected = every_route(board);
    routes += expected.size();
    for (const Engine engine : all_engines) {
      Options options;
      options.engine = engine;
      options.schedule = slices_of(1 + seed % 7);
      require_list(board, options, expected);
    }
  }
  CHECK(static_cast<int>(routes) > scaled(3000));
}

TEST_CASE("switching off any one pruning changes the work and no list") {
  for (const auto pruning : all_prunings) {
    bool changes_work = false;
    for (int seed = 0; seed < scaled(60) || (seed < 60 && !changes_work); ++seed) {
      const auto [board, with, without] = trial_of(pruning, seed);
      const std::vector<Route> expected = every_route(board);
      const std::int64_t usual_work = require_list(board, with, expected).total();
      changes_work = require_list(board, without, expected).total() != usual_work || changes_work;
    }
    // A count has no use for the least number of rolls.
    const bool is_used = pruning != &Prunings::square_bound;
    CAPTURE(std::find(all_prunings.begin(), all_prunings.end(), pruning) - all_prunings.begin());
    CHECK(changes_work == is_used);
  }
}

TEST_CASE("the stage for large boards lists the routes of the oracle") {
  int by_the_stage = 0;
  for (int seed = 0; seed < scaled(1200); ++seed) {
    Random random(seed);
    const int side = random.between(2, 10);
    const Board board = seed % 3 == 0 ? coil_board(side, 10, seed).board : varied_board(seed, 10);
    Options options;
    options.engine = seed % 4 == 0 ? Engine::both : Engine::order;
    options.schedule = slices_of(seed % 8 < 2 ? 1 : 1000000);
    options.staging = {2, side, random.between(0, 3)};
    const std::vector<Route> expected = every_route(board);
    const Work work = require_list(board, options, expected);
    by_the_stage += expected.size() > 1 && work.stage == work.total() ? 1 : 0;
  }
  CHECK(by_the_stage > scaled(150));
}

TEST_CASE("the race lists each route once, however soon its memory is full") {
  int long_lists = 0;
  for (int seed = 0; seed < scaled(600); ++seed) {
    const Board board = varied_board(seed, 9);
    const std::vector<Route> expected = every_route(board);
    Options options;
    options.schedule = {1 + seed % 50, seed % 3, seed % 11 * std::int64_t{1000}};
    if (seed % 5 == 0) options.staging = {2, 5, 1};
    Counting counting;
    counting.most_bytes_remembered = seed % 7 * std::int64_t{100};
    require_list(board, options, expected, counting);
    long_lists += expected.size() > 8 ? 1 : 0;
  }
  CHECK(long_lists > scaled(60));
}

TEST_CASE("an opening keeps the routes that begin with it") {
  for (int seed = 0; seed < scaled(400); ++seed) {
    Random random(seed);
    const Board board = varied_board(seed, 9);
    std::vector<Route> routes = every_route(board);
    if (routes.empty()) continue;
    Options options;
    options.engine = all_engines.at(seed / 4 % all_engines.size());
    options.opening = random.pick(routes);
    options.opening.moves.resize(random.between(0, options.opening.rolls()));
    if (random.chance(50)) options.staging = {2, 5, 1};
    const auto differs = [&](const Route& route) {
      return !(route.start == options.opening.start) ||
             std::mismatch(options.opening.moves.begin(), options.opening.moves.end(),
                           route.moves.begin(), route.moves.end())
                     .first != options.opening.moves.end();
    };
    routes.erase(std::remove_if(routes.begin(), routes.end(), differs), routes.end());
    require_list(board, options, routes);
  }
}

TEST_CASE("a long list is the same from the order search alone and from the race") {
  const Board board = stored_board("frontier-1");
  Options options;
  options.engine = Engine::order;
  options.prunings.stage = false;
  const Listed alone = listed(board, options);
  CHECK(alone.counted.result.work.conflicts > 2500);
  CHECK(std::set<std::string>(alone.lines.begin(), alone.lines.end()).size() == alone.lines.size());
  CHECK(alone.lines.size() > 1000);
  CHECK(answer_of(alone.counted.result) == answer_of(solve(board)));

  options.engine = Engine::both;
  options.schedule = slices_of(10);
  Counting counting;
  counting.most_bytes_remembered = 100000;
  CHECK(listed(board, options, counting).lines == alone.lines);
}

TEST_CASE("a count that is cut short says so") {
  const Board board = parse_board(ring);
  Counting two;
  two.most = 2;
  Options options;
  for (options.threads = 1; options.threads <= 2; ++options.threads) {
    const auto [lines, counted] = listed(board, options, two);
    CHECK((lines.size() == 2 && counted.count.routes == 2 && !counted.count.complete));
    CHECK(answer_of(counted.result) == 4);
  }

  for (options.threads = 1; options.threads <= 2; ++options.threads) {
    options.keep_going = [](const Result& so_far) { return !so_far.has_route; };
    const Counted stopped = count_routes(stored_board("frontier-1"), options);
    CHECK((stopped.count.routes > 0 && !stopped.count.complete));
    CHECK((stopped.result.has_route && stopped.result.status == Status::stopped));
  }
}

TEST_CASE("a large level is counted for little more than it is solved") {
  const Board board = coil_board(200, 200, 1).board;
  const Counted counted = count_routes(board, {});
  const Result solved = solve(board);
  CHECK((counted.count.complete && answer_of(counted.result) == answer_of(solved)));
  CHECK(counted.result.work.order_search == 0);
  CHECK(counted.result.work.total() < 2 * solved.work.total());
}

}  // namespace game::testing
