#include <atomic>
#include <stdexcept>
#include <thread>

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/coil.hpp"
#include "solver/incumbent.hpp"
#include "solver/portfolio/runner.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/choices.hpp"
#include "support/known_routes.hpp"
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
    options.engine = all_engines.at(seed / 4 % all_engines.size());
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
    options.engine = std::array{Engine::all, Engine::roll, Engine::order}.at(seed % 3);
    options.threads = 2 + seed / 3 % 3;
    bool have_started = false;
    options.may_start_threads = [&] { return have_started = true; };
    // The first worker must finish what it has taken on, but it dawdles.
    options.keep_going = [&](const Result& /*so_far*/) {
      if (have_started) std::this_thread::sleep_for(std::chrono::microseconds(100));
      return true;
    };
    CAPTURE(board_text(board));
    REQUIRE(answer_of(solve(board, options)) == brute_force(board));
    by_helpers += have_started ? 1 : 0;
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
    options.schedule = {1, seed % 2, seed % 3 * std::int64_t{100}};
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

TEST_CASE("threads that start late take waiting tasks, and pass on what a listener throws") {
  const std::thread::id caller = std::this_thread::get_id();
  Options options;
  options.engine = Engine::order;
  options.prunings.stage = false;
  options.threads = 2;
  options.schedule = slices_of(100);
  int routes = 0;
  bool have_started = false;
  std::atomic<bool> has_helper_found_a_route{false};
  options.may_start_threads = [&] { return have_started = routes > 0; };
  // The first thread stands still once the helper has started, so the next route is the helper's.
  options.keep_going = [&](const Result& /*so_far*/) {
    while (have_started && !has_helper_found_a_route) std::this_thread::yield();
    return true;
  };
  Counting counting;
  counting.on_route = [&](const Route& /*route*/) {
    if (std::this_thread::get_id() != caller) {
      has_helper_found_a_route = true;
      throw std::range_error("a helper found a route");
    }
    ++routes;
  };
  CHECK_THROWS_AS(count_routes(stored_board("frontier-5"), options, counting), std::range_error);
  CHECK(routes > 0);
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

// Two threads' order searches take turns on one thread here, so that their work is always the same.
TEST_CASE("two threads' searches divide the work between them") {
  for (const std::string name : {"frontier-1", "frontier-2", "frontier-3"}) {
    const Board board = stored_board(name);
    Options options;
    options.engine = Engine::order;
    options.prunings.stage = false;
    Presolve presolve = presolved(board);
    Incumbent incumbent(board);
    Shared shared(board, options, Goal::shortest_route, presolve, incumbent);
    Runner first(shared, [] { return true; });
    Runner second(shared, [] { return true; });
    const auto work_of = [](Runner& runner) { return runner.worker().progress().work.total(); };
    while (!first.worker().is_over()) {
      const bool is_first_due =
          second.worker().next_part() == Part::none ||
          (first.worker().next_part() != Part::none && work_of(first) <= work_of(second));
      (is_first_due ? first : second).worker().run_slice(Part::order_search);
    }
    const Result alone = solve(board, options);
    CHECK(answer_of(first.worker().result()) == answer_of(alone));
    CHECK(std::max(work_of(first), work_of(second)) < alone.work.total() * 3 / 4);
  }
}

}  // namespace game::testing
