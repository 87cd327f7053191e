// This test guards the solver's speed. It counts work and never reads the clock.

#include <map>

#include "bench/suite.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {

// The sanitizers would count the same work, slowly.
#ifndef GAME_SANITIZED
TEST_CASE("no family of the benchmark takes markedly more work than it did") {
  // This is each family's work in thousands. To see today's figures, run this test with -s.
  const std::map<std::string, std::int64_t> usual_work{
      {"open", 1481},     {"scattered", 80},  {"planted", 2249},   {"lattice", 768},
      {"winnable", 3974}, {"island", 37332},  {"pillars", 7391},   {"frontier", 14650},
      {"hunted", 321255}, {"roomy 46", 3022}, {"roomy 150", 2990}, {"coil 200", 2406}};
  for (const Family& family : bench_families()) {
    std::int64_t work = 0;
    for (const BenchBoard& each : family.boards) {
      CAPTURE(each.name);
      const Result result = solve(each.board);
      if (each.answer) CHECK(answer_of(result) == *each.answer);
      work += result.work.total();
    }
    const std::int64_t thousands = work / 1000;
    CAPTURE(family.name, thousands);
    CHECK(thousands <= usual_work.at(family.name) * 11 / 10);
  }
}

// The way back of this board needs more memory than the diagrams are allowed. The searches alone
// do not finish it with eight times this work.
TEST_CASE("a long way back is finished, and the searches get turns meanwhile") {
  const Board board = parse_board(read_file(project_path("tests/bench/slowest/cyclic-1.in")));
  Options options;
  options.keep_going = [](const Result& so_far) { return so_far.work.total() < 330000000; };
  const Result result = solve(board, options);
  CHECK(result.status == Status::impossible);
  CHECK(result.work.order_search > result.work.sweep / 16);
}
#endif

}  // namespace game::testing
