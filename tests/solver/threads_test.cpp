#include "io/text_writer.hpp"
#include "puzzle/generators.hpp"
#include "puzzle/replay.hpp"
#include "solver/exchange.hpp"
#include "solver/parallel_solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace game::testing {

TEST_CASE("threads agree with the oracle under every engine") {
  Options options;
  options.first_slice = 1;
  for (int seed = 0; seed < 600; ++seed) {
    const Board board = varied_board(seed, 9);
    options.engine = std::array{Engine::both, Engine::roll, Engine::order}[seed % 3];
    CAPTURE(board_text(board));
    REQUIRE(answer_of(parallel_solve(board, options, 2 + seed % 4)) == brute_force(board));
  }
}

TEST_CASE("threads give the known answers of hard boards") {
  for (const std::string name : {"frontier-5", "frontier-6", "pillars-20", "pillars-27"}) {
    const std::string path = project_path("tests/bench/boards/" + name).string();
    for (const int threads : {2, 3}) {
      CHECK(answer_of(parallel_solve(parse_board(read_file(path + ".in")), {}, threads)) ==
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
    const Result result = parallel_solve(board, options, 2);
    CHECK(result.status == Status::stopped);
    CHECK(replay(board, result.route).verdict == Verdict::wins);
  }
}

// The trade that threads make, in turns on one thread, so that the work can be counted.
TEST_CASE("two threads' searches divide the work between them") {
  const Board board = parse_board(read_file(project_path("tests/bench/boards/frontier-3.in")));
  const Options options;
  Exchange exchange(board, 2);
  std::array<JointSearch, 2> searches{{{board, options, {0, 2}}, {board, options, {1, 2}}}};
  int seat = 0;
  while (!searches[seat].is_over()) {
    seat = searches[0].work().total() <= searches[1].work().total() ? 0 : 1;
    searches[seat].run_slice();
    exchange.trade(seat, searches[seat]);
  }
  const Result alone = parallel_solve(board, options, 1);
  CHECK(answer_of(searches[seat].result()) == answer_of(alone));
  CHECK(searches[seat].work().total() < alone.work.total() * 3 / 4);
}

}  // namespace game::testing
