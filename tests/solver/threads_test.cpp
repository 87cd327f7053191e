#include <thread>

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/generators.hpp"
#include "solver/portfolio/helpers.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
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

TEST_CASE("threads that are stopped claim nothing but their route") {
  const Board board = parse_board(read_file(project_path("tests/bench/boards/frontier-1.in")));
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

// The trade that threads make, in turns on one thread, so that the work can be counted. The result
// is that of the worker that finishes.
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
  for (const std::string name : {"frontier-1.in", "frontier-2.in", "frontier-3.in"}) {
    const Board board = parse_board(read_file(project_path("tests/bench/boards/" + name)));
    const Result shared = solve_in_turns(board);
    const Result alone = solve(board);
    CHECK(answer_of(shared) == answer_of(alone));
    shared_work += shared.work.total();
    lone_work += alone.work.total();
  }
  CHECK(shared_work < lone_work * 3 / 4);
}

}  // namespace game::testing
