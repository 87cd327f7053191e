// Keeps the solver's speed, by counted work and not by the clock.

#include <map>

#include "bench/suite.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {

TEST_CASE("no family of the benchmark takes markedly more work than it did") {
  // In thousands, from the benchmark. Lower these when the solver improves.
  const std::map<std::string, std::int64_t> usual_work{
      {"open", 1421},     {"scattered", 80},   {"planted", 2156},
      {"lattice", 975},   {"winnable", 4097},  {"island", 25977},
      {"pillars", 17339}, {"frontier", 24346}, {"hunted", 430577}};
  for (const Family& family : bench_families()) {
    std::int64_t work = 0;
    for (const BenchBoard& each : family.boards) {
      CAPTURE(each.name);
      const Result result = solve(each.board);
      if (each.answer) CHECK(answer_of(result) == *each.answer);
      work += result.work.total();
    }
    CAPTURE(family.name);
    // Any change reshuffles the search, which alone can move a family's work by a quarter.
    CHECK(work / 1000 < usual_work.at(family.name) * 3 / 2);
  }
}

}  // namespace game::testing
