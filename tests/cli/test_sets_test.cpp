// generate tests, graded with the programs that its sets are meant for.

#include <set>

#include "solver/solve.hpp"
#include "support/kit.hpp"

namespace game::testing {
namespace {

#ifdef GAME_SANITIZED
constexpr int sets = 1;
#else
constexpr int sets = 3;
#endif

void check_each_kind(const std::filesystem::path& folder) {
  std::set<Cause> causes;
  int winnable_with_obstacles = 0;
  int of_full_size = 0;
  for (const std::filesystem::path& path : files_in(folder, ".in")) {
    CHECK(run({"validate", path}) == prints(""));
    const Result result = solve(parse_board(read_file(path)));
    causes.insert(result.refutation.cause);
    if (answer_of(result) <= 0 || !contains(read_file(path), "*")) continue;
    ++winnable_with_obstacles;
    of_full_size += contains(read_file(path), "30 30") ? 1 : 0;
  }
  CHECK(winnable_with_obstacles >= 10);
  CHECK(of_full_size >= 3);
  CHECK(causes == std::set{Cause::none, Cause::separate_regions, Cause::dead_ends,
                           Cause::colour_count, Cause::exhausted});
}

}  // namespace

TEST_CASE_METHOD(
    Kit,
    "the generated sets are valid and the student's solution passes them but wrong ones fail") {
  // Each board is picked for what is checked here, so one seed is much like another.
  std::set<std::string> last_boards;
  for (int seed = 6; seed < 6 + sets; ++seed) {
    const std::string tests = "set" + std::to_string(seed);
    CAPTURE(seed);
    REQUIRE(run_kit({"generate", "tests", tests, "--seed", std::to_string(seed)}) == prints(""));
    const Outcome outcome = run_kit({"judge", tests, test_program("solution"), ample_time});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, starts_with("game1   accepted ") && mentions("\ngame2 ") &&
                                mentions("\nscore: 25 of 25\n"));
    CHECK(score(tests, "first") <= 20);
    CHECK(score(tests, "swap") <= 20);
    check_each_kind(*this / tests);
    CHECK(last_boards.insert(read(tests + "/game25.in").value()).second);
  }
}

TEST_CASE_METHOD(Kit, "a set of tests overwrites nothing and is never left in part") {
  write("one/game25.out", "mine");
  check_refusal(run_kit({"generate", "tests", "one"}), "game25.out exists already");
  CHECK(read("one/game25.out") == "mine");
  CHECK_FALSE(read("one/game1.in"));
  check_refusal(run(*this, {"generate", "tests", "cut", "--seed", "6"}, "", limit_file_size(500)),
                "cannot write");
  CHECK(std::filesystem::is_empty(*this / "cut"));
}

TEST_CASE_METHOD(Kit, "each program passes the tiers that are meant for it") {
  CHECK_THAT(run_kit({"generate", "tests", "set", "--tiers", "--seed", "2"}).out,
             starts_with("tier 1, game1 to game15: ") && mentions("\ntier 2, game16 to game20: ") &&
                 mentions("\ntier 3, game21 to game25: "));
  const auto passes_up_to = [&](int last, const std::string& program) {
    for (int number = last + 1; number <= 25; ++number) {
      for (const char* extension : {".in", ".out"})
        std::filesystem::remove(*this / ("set/game" + std::to_string(number) + extension));
    }
    const Outcome outcome = run_kit({"judge", ample_time, "set", program});
    CHECK_THAT(outcome.out,
               mentions("score: " + std::to_string(last) + " of " + std::to_string(last)));
    CHECK(outcome.err.empty());
  };
  passes_up_to(25, GAME_EXECUTABLE);
  passes_up_to(20, test_program("pruned"));
  passes_up_to(15, test_program("solution"));
  for (const char* fault : {"first", "swap", "small-infinity"}) CHECK(score("set", fault) < 15);
  check_refusal(run({"generate", "open", "5x5", "--tiers"}), "--tiers is for generate tests");
}

}  // namespace game::testing
