#include "solver/solve.hpp"

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/generators.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

Board empty_board(int height, int width) {
  return parse_board(std::to_string(height) + " " + std::to_string(width) + " " +
                     std::string(static_cast<std::size_t>(height) * width, '.'));
}

}  // namespace

TEST_CASE("the eight turns and mirrors of a 30x30 board give one answer") {
  for (std::uint64_t seed = 1; seed <= (is_sanitized ? 1 : 3); ++seed) {
    for (const Board& board :
         {open_board(30, 30, seed), scattered_board(30, 30, seed), lattice_board(30, 30, seed),
          planted_board(30, 30, seed).board, winnable_lattice(30, 30, seed).board}) {
      CAPTURE(board_text(board));
      const int answer = answer_of(solve(board));
      CHECK(answer >= -1);
      for (int orientation = 1; orientation < 8; ++orientation) {
        CHECK(answer_of(solve(oriented(board, orientation))) == answer);
      }
    }
  }
}

TEST_CASE("the two searches and the sweep agree on boards too large for the oracle") {
  Options roll;
  Options order;
  Options sweep;
  sweep.engine = Engine::sweep;
  roll.engine = Engine::roll;
  order.engine = Engine::order;
  for (std::uint64_t seed = 0; seed < scaled(300); ++seed) {
    const Board board = varied_board(seed, 18);
    CAPTURE(board_text(board));
    const int answer = answer_of(solve(board, roll));
    REQUIRE(answer_of(solve(board, order)) == answer);
    REQUIRE(answer_of(solve(board, sweep)) == answer);
  }
}

TEST_CASE("an empty board takes little work at any size") {
  for (const auto& [height, width] : {std::pair{200, 200}, {120, 300}, {300, 120}, {1000, 1000}}) {
    const Result result = solve(empty_board(height, width));
    CHECK(answer_of(result) == 2 * std::min(height, width) - 1);
    CHECK(result.work.total() < 3 * std::int64_t{height} * width);
  }
}

TEST_CASE("an easy board pays for nothing but the roll search") {
  const Work work = solve(parse_board(sample)).work;
  CHECK(work.total() == work.roll_search);
}

TEST_CASE("a board always gives the same route and the same work") {
  const Board board = winnable_lattice(24, 24, 5).board;
  const Result first = solve(board);
  const Result second = solve(board);
  CHECK(route_text(first.route, Dialect::contest) == route_text(second.route, Dialect::contest));
  CHECK(first.work.total() == second.work.total());
}

TEST_CASE("a stopped search claims nothing but its route") {
  const Board board = parse_board(read_file(project_path("samples/game25.in")));
  Options options;
  options.schedule = slices_of(1);
  options.keep_going = [](const Result&) { return false; };
  const Result early = solve(board, options);
  CHECK(early.status == Status::stopped);
  CHECK_FALSE(early.has_route);

  options.keep_going = [](const Result& so_far) { return !so_far.has_route; };
  const Result late = solve(board, options);
  CHECK(late.status == Status::stopped);
  CHECK(replay(board, late.route).verdict == Verdict::wins);
}

TEST_CASE("a stop is heard while the order search is still being built") {
  Options options;
  options.engine = Engine::order;
  options.prunings.matching = false;
  options.prunings.stage = false;
  options.keep_going = [](const Result&) { return false; };
  const Result result = solve(empty_board(300, 300), options);
  CHECK(result.status == Status::stopped);
  CHECK(result.work.total() == 0);
}

TEST_CASE("running out of memory is a stop that keeps the route") {
  const Board board = parse_board(read_file(project_path("tests/bench/boards/frontier-1.in")));
  Options options;
  options.keep_going = [](const Result& so_far) {
    if (so_far.has_route) throw std::bad_alloc();
    return true;
  };
  const Result result = solve(board, options);
  CHECK((result.status == Status::stopped && result.out_of_memory));
  CHECK(replay(board, result.route).verdict == Verdict::wins);
  CHECK_FALSE(solve(board).out_of_memory);
}

TEST_CASE("an order search that would not fit is not started") {
  Options options;
  options.engine = Engine::order;
  options.prunings.stage = false;
  const Result result = solve(empty_board(700, 700), options);
  CHECK((result.status == Status::stopped && result.out_of_memory));
  CHECK(result.work.order_search == 0);
}

TEST_CASE("the share that is searched goes from little to most") {
  for (const auto& [engine, board] : {std::pair{Engine::both, "tests/bench/boards/frontier-1.in"},
                                      std::pair{Engine::all, "tests/bench/slow/disc.in"}}) {
    std::vector<double> shares;
    Options options;
    options.engine = engine;
    options.keep_going = [&](const Result& so_far) {
      shares.push_back(so_far.searched);
      return true;
    };
    const Result result = solve(parse_board(read_file(project_path(board))), options);
    CAPTURE(board);
    CHECK(shares.front() < 0.1);
    CHECK((shares.back() > 0.8 && shares.back() < 1));
    CHECK(result.searched == 1);
  }
}

TEST_CASE("settling for any route does not call it minimal") {
  Options options;
  options.any_route = true;
  const Result result = solve(empty_board(3, 2), options);
  CHECK(result.status == Status::stopped);
  CHECK(result.route.rolls() == 4);
  CHECK(solve(parse_board("1 3 .*."), options).status == Status::impossible);
}

TEST_CASE("each refutation names its cells") {
  const auto check = [](const char* board, Cause cause, const std::vector<Position>& cells) {
    const Result result = solve(parse_board(board));
    CHECK(result.status == Status::impossible);
    CHECK(result.refutation.cause == cause);
    CHECK(result.refutation.cells == cells);
  };
  check("1 2 **", Cause::no_empty_cell, {});
  check("1 4 .*..", Cause::separate_regions, {{1, 1}, {1, 3}});
  check("2 3 ... *.*", Cause::dead_ends, {{1, 1}, {1, 3}, {2, 2}});
  check("3 3 *.* ... ..*", Cause::colour_count, {{1, 2}, {2, 1}, {2, 3}, {3, 2}});
  check("3 4 *..* .... ****", Cause::exhausted, {});
}

}  // namespace game::testing
