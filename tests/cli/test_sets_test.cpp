// These tests run the setter's commands, and try the sets of `generate tests` on the programs that
// they are meant for.

#include <set>

#include "solver/solve.hpp"
#include "support/kit.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

void check_each_kind_of_board(const std::filesystem::path& folder) {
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

#ifndef GAME_SANITIZED
// Runs a sample program on each test of a set, with a limit on its counted work. Returns a letter
// for each test: 'A' for accepted, 'T' for too much work, or 'W' for any other outcome.
std::string metered_verdicts(const Folder& folder, const std::string& set,
                             const std::string& program) {
  // Without the meter, either program does this much work in a few tenths of a second.
  const Setup metered = [&] {
    setenv("MOST_BLOCKS", "200000000", 1);
    instead("metered_" + program)();
  };
  std::string verdicts;
  for (int number = 1; number <= 25; ++number) {
    const std::string stem = set + "/game" + std::to_string(number);
    const Outcome outcome = run(folder, {}, folder.read(stem + ".in").value(), metered);
    if (outcome == prints(folder.read(stem + ".out").value())) {
      verdicts += 'A';
    } else {
      verdicts += outcome.status == 3 ? 'T' : 'W';
    }
  }
  return verdicts;
}
#endif

}  // namespace

TEST_CASE_METHOD(Kit, "the plain search passes a generated set and wrong programs fail it") {
  REQUIRE(run_kit({"generate", "tests", "set", "--seed", "6"}) == prints(""));
  const Outcome outcome = run_kit({"judge", ample_time, "set", test_program("solution")});
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, starts_with("game1   accepted ") && mentions("\ngame2 ") &&
                              mentions("\nscore: 25 of 25\n"));
  CHECK(score("set", "first") <= 20);
  CHECK(score("set", "swap") <= 20);
  CHECK(score("set", "small-infinity") < 25);
  check_each_kind_of_board(*this / "set");
#ifndef GAME_SANITIZED
  CHECK(metered_verdicts(*this, "set", "solution") == std::string(25, 'A'));
  REQUIRE(run_kit({"generate", "tests", "other", "--seed", "7"}) == prints(""));
  CHECK(read("other/game25.in") != read("set/game25.in"));
#endif
}

TEST_CASE_METHOD(Kit, "a set without a seed gets a secret one, which makes it again") {
  std::set<std::string> seeds;
  for (const char* folder : {"first", "second"}) {
    const std::string note = run_kit({"generate", "tests", folder}).err;
    REQUIRE_THAT(note, mentions("--seed "));
    seeds.insert(std::to_string(std::stoull(note.substr(note.find("--seed ") + 7))));
    if (is_sanitized) return;
  }
  REQUIRE(seeds.size() == 2);
  CHECK(read("first/game25.in") != read("second/game25.in"));
  REQUIRE(run_kit({"generate", "tests", "again", "--seed", *seeds.begin()}) == prints(""));
  CHECK((read("again/game25.in") == read("first/game25.in") ||
         read("again/game25.in") == read("second/game25.in")));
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

TEST_CASE_METHOD(Kit, "each program passes the tiers that are meant for it and no others") {
  CHECK_THAT(run_kit({"generate", "tests", "set", "--tiers", "--seed", "2"}).out,
             starts_with("tier 1, game1 to game15: ") && mentions("\ntier 2, game16 to game20: ") &&
                 mentions("\ntier 3, game21 to game25: "));
  CHECK_THAT(run_kit({"judge", ample_time, "set", GAME_EXECUTABLE}).out,
             mentions("score: 25 of 25"));
#ifndef GAME_SANITIZED
  CHECK(metered_verdicts(*this, "set", "solution") == std::string(15, 'A') + std::string(10, 'T'));
  CHECK(metered_verdicts(*this, "set", "pruned") == std::string(20, 'A') + std::string(5, 'T'));
#endif
  check_refusal(run({"generate", "open", "5x5", "--tiers"}), "--tiers is for generate tests");
}

TEST_CASE("generate quotes the whole of a size or a family that it refuses") {
  for (const std::string size :
       {"heart.txt", "5x", "x5", "5x5x5", "5x-1", "5×5", "boards/a-name-that-is-very-long.txt"})
    check_refusal(run({"generate", "coil", size}), "not '" + size + "'");
  check_refusal(run({"generate", "迷宫", "5x5", "--unique"}), "not '迷宫'");
}

TEST_CASE("cnf --no-lemmas leaves clauses out of the formula and adds none") {
  const auto clauses_of = [](const Arguments& arguments) {
    const std::string text = run(arguments, sample).out;
    return text.substr(text.find('\n', text.find("\np cnf ") + 1));
  };
  const std::string bare = clauses_of({"cnf", "-", "--no-lemmas"});
  const std::string full = clauses_of({"cnf", "-"});
  CHECK(bare.size() < full.size());
  CHECK(full.compare(0, bare.size(), bare) == 0);
}

}  // namespace game::testing
