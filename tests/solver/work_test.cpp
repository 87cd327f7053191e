// Keeps the solver's speed, by counted work and not by the clock.

#include <map>

#include "bench/suite.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {

// The sanitizers would count the same work, slowly.
#ifndef GAME_SANITIZED
TEST_CASE("no family of the benchmark takes markedly more work than it did") {
  // In thousands, from the benchmark. Lower these when the solver improves.
  const std::map<std::string, std::int64_t> usual_work{
      {"open", 1590},     {"scattered", 80},  {"planted", 2487},   {"lattice", 1082},
      {"winnable", 4707}, {"island", 39123},  {"pillars", 17636},  {"frontier", 23074},
      {"hunted", 445485}, {"roomy 46", 4126}, {"roomy 150", 9604}, {"coil 200", 5870}};
  for (const Family& family : bench_families()) {
    std::int64_t work = 0;
    for (const BenchBoard& each : family.boards) {
      CAPTURE(each.name);
      const Result result = solve(each.board);
      if (each.answer) CHECK(answer_of(result) == *each.answer);
      work += result.work.total();
    }
    CAPTURE(family.name);
    CHECK(work / 1000 < usual_work.at(family.name) * 11 / 10);
  }
}
#endif

}  // namespace game::testing
