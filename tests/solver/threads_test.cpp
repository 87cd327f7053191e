#include <stdexcept>
#include <thread>

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/coil.hpp"
#include "solver/portfolio/helpers.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/choices.hpp"
#include "support/lists.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

Result solve_on_threads(const Board& board, Options options, int threads) {
  options.threads = threads;
  return solve(board, options);
}

}  // namespace

TEST_CASE("threads agree with the oracle under every engine") {
  Options options;
  options.schedule = slices_of(1);
  for (int seed = 0; seed < scaled(600); ++seed) {
    const Board board = varied_board(seed, 9);
    options.engine = std::array{Engine::both, Engine::roll, Engine::order}[seed % 3];
    CAPTURE(board_text(board));
    REQUIRE(answer_of(solve_on_threads(board, options, 2 + seed % 4)) == brute_force(board));
  }
}

TEST_CASE("helper threads agree with the oracle when the first worker is slow") {
  Options options;
  options.schedule = slices_of(1);
  int by_helpers = 0;
  for (int seed = 0; seed < scaled(600); ++seed) {
    const Board board = varied_board(seed, 9);
    options.engine = std::array{Engine::both, Engine::roll, Engine::order}[seed % 3];
    options.threads = 2 + seed / 3 % 3;
    Worker first(board, options);
    Helpers helpers(board, options, first);
    bool have_started = false;
    options.may_start_threads = [&] { return have_started = true; };
    first.run([&] { return helpers.trade() && !have_started; });
    by_helpers += first.is_over() ? 0 : 1;
    // The first worker must finish what it has taken on, but it dawdles.
    first.run([&] {
      std::this_thread::sleep_for(std::chrono::microseconds(100));
      return helpers.trade();
    });
    CAPTURE(board_text(board));
    REQUIRE(answer_of(helpers.finish()) == brute_force(board));
  }
  CHECK(by_helpers > scaled(300));
}

TEST_CASE("threads give the known answers of hard boards") {
  for (const std::string name : {"frontier-5", "frontier-6", "pillars-20", "pillars-27"}) {
    const std::string path = project_path("tests/bench/boards/" + name).string();
    for (const int threads : {2, 3}) {
      CHECK(answer_of(solve_on_threads(parse_board(read_file(path + ".in")), {}, threads)) ==
            std::stoi(read_file(path + ".ans")));
    }
  }
}

TEST_CASE("threads list each route once, however soon the memory of the race is full") {
  for (int seed = 0; seed < scaled(600); ++seed) {
    const Board board = varied_board(seed, 9);
    Options options;
    options.engine =
        std::array{Engine::both, Engine::both, Engine::roll, Engine::order}.at(seed / 4 % 4);
    options.threads = 2 + seed % 3;
    options.schedule = {1, seed % 2};
    Counting counting;
    if (seed % 5 != 0) counting.most_bytes_remembered = seed % 7 * std::int64_t{100};
    require_list(board, options, every_route(board), counting);
  }
}

TEST_CASE("threads share the tasks of a long list") {
  for (const Board& board : {stored_board("frontier-5"), row_of_choices(8)}) {
    Options options;
    options.prunings.stage = false;
    const Lines expected = listed(board, options).lines;
    REQUIRE(expected.size() > 20);
    options.schedule = slices_of(100);
    for (const Engine engine : {Engine::both, Engine::order}) {
      options.engine = engine;
      options.threads = engine == Engine::both ? 2 : 4;
      Counting counting;
      counting.most_bytes_remembered = 2000;
      const Listed shared = listed(board, options, counting);
      CHECK(shared.counted.count.complete);
      CHECK(shared.lines == expected);
    }
  }
}

TEST_CASE("threads do not start until they may, and until then the search is that of one thread") {
  for (const Board& board : {stored_board("frontier-5"), coil_board(250, 250, 1).board}) {
    const Result alone = solve(board);
    int asked = 0;
    Options options;
    options.may_start_threads = [&] { return ++asked < 0; };
    const Result held_back = solve_on_threads(board, options, 4);
    CHECK(asked > 3);
    CHECK(line_of(held_back.route) == line_of(alone.route));
    CHECK(held_back.work.total() == alone.work.total());

    asked = 0;
    options.may_start_threads = [&] { return ++asked > 3; };
    CHECK(answer_of(solve_on_threads(board, options, 4)) == answer_of(alone));
    CHECK(asked > 3);
  }
}

TEST_CASE("threads that start late take over routes, and pass on what a listener throws") {
  const std::thread::id caller = std::this_thread::get_id();
  Options options;
  options.engine = Engine::order;
  options.prunings.stage = false;
  options.threads = 2;
  int routes = 0;
  std::atomic<bool> may_start{false};
  options.may_start_threads = [&] { return may_start.load(); };
  Counting counting;
  counting.on_route = [&](const Route& /*route*/) {
    if (std::this_thread::get_id() != caller) throw std::range_error("a helper found a route");
    may_start = ++routes >= 50;
  };
  // The board has a billion routes, so the count ends only when a helper finds one.
  CHECK_THROWS_AS(count_routes(row_of_choices(30), options, counting), std::range_error);
  CHECK(routes >= 50);
}

TEST_CASE("threads stop a count at its limit") {
  Options options;
  options.prunings.stage = false;
  options.any_route = true;
  options.threads = 3;
  options.schedule = slices_of(10);
  Counting counting;
  counting.most = 500;
  const Listed some = listed(row_of_choices(30), options, counting);
  CHECK(std::set<std::string>(some.lines.begin(), some.lines.end()).size() == 500);
  CHECK((some.counted.count.routes == 500 && !some.counted.count.complete));
}

TEST_CASE("threads that are stopped claim nothing but their route") {
  const Board board = stored_board("frontier-1");
  Options stopping;
  stopping.keep_going = [](const Result& so_far) { return !so_far.has_route; };
  Options settling;
  settling.any_route = true;
  for (const Options& options : {stopping, settling}) {
    const Result result = solve_on_threads(board, options, 2);
    CHECK(result.status == Status::stopped);
    CHECK(replay(board, result.route).verdict == Verdict::wins);
  }
}

namespace {

// Two workers trade as threads do, but take turns on one thread, so that their work is always the
// same. This gives the result of the worker that finishes.
Result solve_in_turns(const Board& board) {
  Options options;
  options.threads = 2;
  Exchange exchange(board, 2);
  Worker first(board, options);
  first.run([&] { return !first.presolve().is_complete(); });
  const std::unique_ptr<Worker> helper = first.make_helper();
  Worker& second = *helper;
  Worker* worker = &first;
  while (worker->result().status == Status::stopped) {
    exchange.trade(0, first);
    exchange.trade(1, second);
    const bool is_first_behind = first.work().total() <= second.work().total();
    worker = second.is_idle() || (is_first_behind && !first.is_idle()) ? &first : &second;
    const std::int64_t before = worker->work().total();
    worker->run([&] { return worker->work().total() == before && !worker->is_idle(); });
  }
  return worker->result();
}

}  // namespace

TEST_CASE("two threads' searches divide the work between them") {
  std::int64_t shared_work = 0;
  std::int64_t lone_work = 0;
  for (const std::string name : {"frontier-1", "frontier-2", "frontier-3"}) {
    const Board board = stored_board(name);
    const Result shared = solve_in_turns(board);
    const Result alone = solve(board);
    CHECK(answer_of(shared) == answer_of(alone));
    shared_work += shared.work.total();
    lone_work += alone.work.total();
  }
  CHECK(shared_work < lone_work * 3 / 4);
}

}  // namespace game::testing
