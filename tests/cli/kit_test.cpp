// The contest kit: generate tests, judge and stress.

#include <cstdlib>
#include <set>
#include <sstream>

#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/oracle.hpp"
#include "support/refusal.hpp"

namespace game::testing {
namespace {

// Far more than any program here needs that is not meant to be slow.
const char* const ample_time = "--time-limit=100";

// A sanitizer makes each set take a minute.
#ifdef GAME_SANITIZED
constexpr int sets = 1;
#else
constexpr int sets = 20;
#endif

struct Kit : Folder {
  Kit() {
    std::filesystem::create_directories(*this / "one");
    std::filesystem::create_directories(*this / "temporary");
    write("one/a.in", sample);
    write("one/a.ans", "10\n");
  }

  // It also checks that no temporary file is left.
  Outcome run_kit(const Arguments& arguments) const {
    Outcome outcome =
        run(*this, arguments, "", [&] { setenv("TMPDIR", (*this / "temporary").c_str(), 1); });
    CHECK(std::filesystem::is_empty(*this / "temporary"));
    return outcome;
  }
  Outcome judge(const std::string& tests, const Arguments& fault,
                const std::string& limit = ample_time) const {
    Arguments arguments{"judge", limit, tests, test_program("faulty_program")};
    arguments.insert(arguments.end(), fault.begin(), fault.end());
    return run_kit(arguments);
  }
  int score(const std::string& tests, const std::string& fault) const {
    const std::string out = judge(tests, {fault}).out;
    return std::stoi(out.substr(out.rfind("score: ") + 7));
  }
};

void check_failed(const Outcome& outcome, const std::string& verdict, const std::string& detail) {
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, starts_with("a  " + verdict) && mentions(detail + "\nscore: 0 of 1\n"));
}

}  // namespace

TEST_CASE_METHOD(Kit, "the student's solution passes the generated sets and wrong ones fail") {
  for (int seed = 1; seed <= sets; ++seed) {
    const std::string tests = "set" + std::to_string(seed);
    CAPTURE(seed);
    REQUIRE(run_kit({"generate", "tests", tests, "--seed", std::to_string(seed)}) == prints(""));
    const Outcome outcome = run_kit({"judge", tests, test_program("solution"), ample_time});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, starts_with("game1   accepted ") && mentions("\ngame2 ") &&
                                mentions("\nscore: 25 of 25\n"));
    CHECK(score(tests, "first") <= 20);
    CHECK(score(tests, "swap") <= 20);
  }
}

TEST_CASE_METHOD(Kit, "a set of tests is valid and has each kind of board") {
  run_kit({"generate", "tests", "set"});
  std::set<Cause> causes;
  int winnable_with_obstacles = 0;
  int of_full_size = 0;
  for (const std::filesystem::path& path : files_in(*this / "set", ".in")) {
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

  run_kit({"generate", "tests", "again"});
  run_kit({"generate", "tests", "other", "--seed", "2"});
  CHECK(read("again/game25.in") == read("set/game25.in"));
  CHECK(read("other/game25.in") != read("set/game25.in"));
}

TEST_CASE_METHOD(Kit, "a set of tests overwrites nothing and is never left in part") {
  write("one/game25.out", "mine");
  check_refusal(run_kit({"generate", "tests", "one"}), "game25.out exists already");
  CHECK(read("one/game25.out") == "mine");
  CHECK_FALSE(read("one/game1.in"));
  check_refusal(run(*this, {"generate", "tests", "cut"}, "", limit_file_size(500)), "cannot write");
  CHECK(std::filesystem::is_empty(*this / "cut"));
}

TEST_CASE_METHOD(Kit, "judge gives each kind of program its verdict") {
  CHECK(judge("one", {}).status == 0);
  check_failed(judge("one", {"print", "1"}), "wrong answer", "expected '10', got '1'");
  check_failed(judge("one", {"print", "10 10"}), "wrong answer", "got '10 10'");
  check_failed(judge("one", {"print", ""}), "wrong answer", "got no answer");
  check_failed(judge("one", {"hang"}, "--time-limit=0.2"), "time limit", " s");
  check_failed(judge("one", {"crash"}), "crash", "signal 6");
  check_failed(judge("one", {"status"}), "crash", "exit status 7");
  check_failed(judge("one", {"flood"}), "wrong answer", "16 MB of output or more");
  check_failed(judge("one", {"flood-file"}), "wrong answer", "16 MB of output or more");
}

TEST_CASE_METHOD(Kit, "judge passes arguments and shows output as text") {
  check_failed(judge("one", {"print", "$(echo 10)\x1B[2J"}), "wrong answer",
               "got '$(echo 10)\\x1B[2J'");
  check_failed(judge("one", {"print", "--help"}), "wrong answer", "got '--help'");
  check_failed(judge("one", {"print", "--", "--time-limit"}), "wrong answer", "got '--time-limit'");
  write("script", "echo 7; echo 10 > game.out");
  CHECK(run_kit({"judge", ample_time, "one", "sh", "script"}).status == 0);
  // With no first line that names its interpreter, only a shell could run it.
  std::filesystem::permissions(*this / "script", std::filesystem::perms::owner_all);
  check_refusal(run_kit({"judge", "one", "./script"}), "cannot start ./script");
}

TEST_CASE_METHOD(Kit, "judge ends the children that a program leaves") {
  CHECK(judge("one", {"children", *this / "children"}).status == 0);
  std::istringstream numbers(read("children").value());
  int children = 0;
  for (pid_t child = 0; numbers >> child; ++children)
    CHECK_FALSE(std::filesystem::exists("/proc/" + std::to_string(child)));
  CHECK(children == 2);
}

TEST_CASE_METHOD(Kit, "judge refuses what it cannot grade") {
  check_refusal(run_kit({"judge", "one"}), "FOLDER PROGRAM");
  check_refusal(run_kit({"judge", "one", "no-such-program"}), "cannot start no-such-program");
  check_refusal(judge("nowhere", {}), "no folder nowhere");
  check_refusal(judge("temporary", {}), "has no test");
  write("one/b.in", ring);
  check_refusal(judge("one", {}), "b.in has no .out or .ans");
}

TEST_CASE_METHOD(Kit, "a file named like a command for grading is still solved") {
  write("stress", ring);
  CHECK(run_kit({"stress"}) == prints("4\n"));
}

TEST_CASE_METHOD(Kit, "stress finds no fault in the student's solution") {
  CHECK(run_kit({"stress", test_program("solution"), ample_time}) ==
        Outcome{0, "", "no failure on 300 boards\n"});
}

TEST_CASE_METHOD(Kit, "stress shrinks the board on which a program fails") {
  const auto stress = [&](const std::string& fault, const std::string& limit = ample_time) {
    return run_kit({"stress", limit, test_program("faulty_program"), fault});
  };
  CHECK(stress("first") ==
        Outcome{1, "3 2\n..\n..\n..\n",
                "wrong answer: expected 3, got '4'\na shortest route: 1 1 DRU\n"});
  CHECK(stress("crash") ==
        Outcome{1, "1 1\n.\n", "crash: expected 0, got signal 6\na shortest route: 1 1\n"});
  CHECK_THAT(stress("flood").err, starts_with("wrong answer: expected 0, got 16 MB"));
  CHECK_THAT(stress("hang", "--time-limit=0.1").err, starts_with("time limit: "));

  const Outcome swapped = stress("swap");
  const Board board = parse_board(swapped.out);
  CHECK(board.height() * board.width() <= 6);
  CHECK_THAT(swapped.err, mentions("expected " + std::to_string(brute_force(board)) + ","));
}

}  // namespace game::testing
