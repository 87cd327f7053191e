// These tests show which boards stress tries, and how it shrinks and reports a failure.

#include <algorithm>
#include <sstream>

#include "support/kit.hpp"
#include "support/oracle.hpp"

namespace game::testing {
namespace {

// Runs stress on a shell script. The script runs in `folder`, and can call `interrupt`.
Outcome stress_script(const Folder& folder, const std::string& script) {
  folder.write("script", "cd \"$1\"; interrupt() { kill -INT $(cat id); sleep 100; }\n" + script);
  return run(folder, {}, "",
             shell("echo $$ > id; exec game.exe stress --boards=90 --time-limit=100 sh script ."));
}

}  // namespace

TEST_CASE_METHOD(Kit, "stress finds no fault in the student's solution") {
  CHECK(run_kit({"stress", test_program("solution"), ample_time}) ==
        Outcome{0, "", "no failure on 300 boards\n"});
}

TEST_CASE_METHOD(Kit, "stress shrinks the board on which a program fails") {
  const auto stress = [&](const std::string& fault, const std::string& limit = ample_time) {
    return run_kit({"stress", limit, test_program("faulty_program"), fault});
  };
  const Outcome first = stress("first");
  CHECK(first.out == "3 2\n..\n..\n..\n");
  CHECK_THAT(first.err, starts_with("wrong answer: expected 3, got '4'\na shortest route: "));
  CHECK(stress("crash") ==
        Outcome{1, "1 1\n.\n",
                "crash: expected 0, got an abort (a failed assertion, or an uncaught exception)\n  "
                "stderr: giving up\na shortest route: 1 1\n"});
  CHECK_THAT(stress("flood").err, starts_with("wrong answer: expected 0, got 16 MB"));
  CHECK_THAT(stress("hang", "--time-limit=0.1").err, starts_with("time limit: "));

  const Outcome swapped = stress("swap");
  const Board board = parse_board(swapped.out);
  CHECK(board.height() * board.width() <= 6);
  CHECK_THAT(swapped.err, mentions("expected " + std::to_string(brute_force(board)) + ","));
}

TEST_CASE_METHOD(Kit, "stress sends several boards to a run and shrinks a stale state to two") {
  const std::string program = test_program("faulty_program");
  CHECK(run_kit({"stress", "--cases", ample_time, program, "cases"}) ==
        Outcome{0, "", "no failure on 300 boards\n"});
  const Outcome stale = run_kit({"stress", "--cases", ample_time, program, "stale"});
  CHECK((stale.out == "1 1\n.\n1 2\n..\n" || stale.out == "1 1\n.\n2 1\n.\n.\n"));
  CHECK_THAT(
      stale.err,
      starts_with("wrong answer: expected 'Case 1: 0 Case 2: 1', got 'Case 1: 0 Case 2: 0'\n"));
  CHECK_THAT(run_kit({"stress", ample_time, program, "cases"}).err, mentions("put --cases"));
}

TEST_CASE_METHOD(Kit, "stress keeps to --boards and --max-size, and tries thin boards early") {
  for (const int max_size : {1, 2, 7, 30}) {
    CAPTURE(max_size);
    write("seen", "");
    CHECK(run_kit({"stress", "--boards=40", "--max-size=" + std::to_string(max_size), ample_time,
                   "sh", "-c", R"(tee -a "$1" | "$0" -)", GAME_EXECUTABLE, "seen"}) ==
          Outcome{0, "", "no failure on 40 boards\n"});
    std::vector<std::pair<int, int>> sizes;
    std::istringstream seen(read("seen").value());
    for (int height = 0, width = 0; seen >> height >> width;) {
      CHECK(std::max(height, width) <= max_size);
      sizes.emplace_back(height, width);
      for (std::string row; height > 0; --height) seen >> row;
    }
    REQUIRE(sizes.size() == 40);
    CHECK(std::count(sizes.begin(), sizes.begin() + 12, std::pair(max_size, 1)) > 0);
    CHECK(std::count(sizes.begin(), sizes.begin() + 12, std::pair(1, max_size)) > 0);
    CHECK(sizes.back() == std::pair(max_size, max_size));
  }
}

TEST_CASE_METHOD(Kit, "stress reaches 100 rolls, and says when its shrinking is interrupted") {
  // The program is wrong from 100 rolls on. Once it has failed, its next run interrupts stress.
  const Outcome outcome = stress_script(*this, R"([ -e failed ] && interrupt
      rolls=$(game.exe -); [ $rolls -lt 100 ] && echo $rolls || echo -1 | tee failed)");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, starts_with("wrong answer: expected 1") &&
                              mentions("shrinking was cut short by the interrupt"));
}

TEST_CASE_METHOD(Kit, "stress says how many boards passed before an interrupt") {
  CHECK(stress_script(*this, "echo >> runs; [ $(wc -l < runs) = 4 ] && interrupt; game.exe -") ==
        Outcome{3, "", "game.exe: interrupted after 3 of 90 boards passed\n"});
}

TEST_CASE_METHOD(Kit, "stress shows its progress at a terminal") {
  const Terminal terminal;
  Process process(*this,
                  {"stress", ample_time, "sh", "-c", "sleep 0.6; exec \"$0\"", GAME_EXECUTABLE},
                  terminal.as(2));
  CHECK_THAT(terminal.read_until("Ctrl-C stops"), mentions(" of 300 boards passed"));
  process.interrupt();
  CHECK(process.wait().status == 3);
}

}  // namespace game::testing
