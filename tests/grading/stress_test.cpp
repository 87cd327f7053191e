#include "support/kit.hpp"
#include "support/oracle.hpp"

namespace game::testing {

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
