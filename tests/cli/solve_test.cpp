#include <sys/ioctl.h>

#include <cstdlib>

#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace game::testing {

TEST_CASE("many boards give a line each") {
  CHECK(run({}, sample + "1 1\n*\n" + ring) == prints("10\n-1\n4\n"));
  CHECK(run({"--cases"}, sample + ring) == prints("Case 1: 10\nCase 2: 4\n"));
}

TEST_CASE("every engine and thread count gives the same number") {
  for (const std::string engine : {"both", "roll", "order", "plain"}) {
    CHECK(run({"--engine", engine}, sample) == prints("10\n"));
    CHECK(run({"--engine=" + engine, "--threads", "2"}, sample) == prints("10\n"));
  }
}

TEST_CASE("the flag --route adds a line for winnable boards only") {
  CHECK(run({"--route"}, "1 2\n..\n1 1\n*\n1 2\n*.\n") == prints("1\n1 1 R\n-1\n0\n1 2\n"));
}

TEST_CASE("the flag --explain adds a line for impossible boards only") {
  CHECK(run({"--explain"}, ring + "1 1\n*\n") ==
        prints("4\n-1\nThere is no empty cell to put the ball on.\n"));
}

TEST_CASE("the flag --stats goes to stderr") {
  const Outcome outcome = run({"--stats"}, sample);
  CHECK(outcome.out == "10\n");
  CHECK_THAT(outcome.err, starts_with("work ") && mentions("time "));
}

TEST_CASE("the flag --json prints one object a line") {
  const Outcome outcome = run({"--json"}, ring + sample);
  CHECK_THAT(outcome.out, starts_with(R"({"height":3,)") && mentions("}}\n{\"height\":5,"));
}

TEST_CASE("a JSON record names its file and its place in that file") {
  const Folder folder;
  folder.write("a\"b", ring + sample);
  CHECK_THAT(run(folder, {"--json", "a\"b", "-"}, ring).out,
             mentions(R"("file":"a\"b","index":1,)") && mentions(R"("file":"a\"b","index":2,)") &&
                 mentions(R"("file":"stdin","index":1,)"));
}

TEST_CASE("the flag --any does not claim the minimum") {
  CHECK(run({"--any"}, "3 2\n..\n..\n..\n") ==
        prints("at most 4 rolls, not proved minimal\n1 1 RDLU\n"));
}

TEST_CASE("the flag --svg writes a picture beside the answer") {
  const Folder folder;
  CHECK(run(folder, {"--svg", "a.svg"}, sample) == prints("10\n"));
  CHECK_THAT(folder.read("a.svg").value_or(""), starts_with("<svg "));
  check_refusal(run(folder, {"--svg", "a.svg", "-o", "a.svg"}, sample), "cannot both go");
  check_refusal(run(folder, {"--svg", "nowhere/a.svg"}, sample), "cannot write");
}

TEST_CASE("the flag --draw uses colour only at a terminal and without NO_COLOR") {
  const auto shown = [](const char* no_colour) {
    const Terminal terminal;
    run(Folder(), {"--draw"}, "1 2\n..\n", [&] {
      setenv("NO_COLOR", no_colour, 1);
      terminal.as(1)();
    });
    return terminal.read_until("E");
  };
  CHECK_THAT(shown(""), mentions("\x1B["));
  CHECK(shown("1") == "1\r\nS─E");
  CHECK(run({"--draw"}, "1 2\n..\n") == prints("1\nS─E\n"));
  CHECK(run({"--ascii"}, "1 2\n..\n") == prints("1\nS-E\n"));
}

TEST_CASE("a Mortal Coil board is answered in kind") {
  CHECK(run({}, "x=4&y=3&board=......X.....") == prints("x=0&y=0&path=RDLUR\n"));
  CHECK(run({}, "x=3&y=1&board=.X.\n") == prints("No solution found\n"));
  CHECK(run({}, "x=2&y=1&board=X.") == prints("x=1&y=0&path=\n"));
}

TEST_CASE("the flags --help and --version need no board") {
  CHECK_THAT(run({"--help"}).out, starts_with("Usage: ") && mentions("Examples:"));
  CHECK_THAT(run({"--version"}).out, starts_with("game.exe 1."));
}

TEST_CASE("the flag --from goes on from a start or from some rolls") {
  CHECK(run({"--from", "1 3 RDL", "--route"}, sample) == prints("10\n1 3 RDLDRULULD\n"));
  CHECK(run({"--from", "1 3 DL"}, sample) == prints("-1\n"));
  CHECK(run({"--from", "1 1 R"}, "3 2 .. .. ..") == prints("4\n"));
  CHECK(run({"--from", "x=0&y=0&path=D"}, "x=2&y=3&board=......") == prints("x=0&y=0&path=DRU\n"));
  CHECK(run({"--from", "1 3 DL", "--ascii"}, sample) ==
        prints("-1\n# # S . .\n. . | . .\nB---' . #\n. . # . .\n. . . . .\n"));
  CHECK_THAT(run({"--from", "1 3 DL", "--explain"}, sample).out,
             starts_with("-1\nNo win was left after roll 1 (D). "));
  CHECK_THAT(run({"--from", "5 5", "--explain"}, sample).out,
             starts_with("-1\nNo route wins from this start"));
  check_refusal(run({"--from", "1 3 U"}, sample), "--from: roll 1 (U) is illegal");
  check_refusal(run({"--from", "0 0"}, sample), "off the board");
  check_refusal(run({"--from", "1 3 Q"}, sample), "--from:1:5: expected U, D, L or R");
  check_refusal(run({"--from", "1"}, sample), "in quotes");
}

TEST_CASE("the flag --draw says when the terminal is too narrow") {
  const auto warning = [](const std::string& board) {
    const Terminal terminal;
    const Setup narrow = [&] {
      terminal.as(1)();
      const winsize size{24, 5, 0, 0};
      ioctl(1, TIOCSWINSZ, &size);
    };
    return run(Folder(), {"--draw"}, board, narrow).err;
  };
  CHECK(warning(ring).empty());
  CHECK_THAT(warning(sample), mentions("9 columns wide, but the terminal has 5"));
}

TEST_CASE("the word help prints the help") {
  CHECK(run({"help"}) == run({"--help"}));
  CHECK_THAT(run({"help", "judge"}).out, starts_with("Usage: game.exe judge"));
}

TEST_CASE("cells with no break get a note where the cut matters") {
  const Outcome outcome = run({}, "2 3 ..*...");
  CHECK(outcome.out == "3\n");
  CHECK_THAT(outcome.err,
             starts_with("stdin:1:5: note: ") && mentions("height first, into 2 rows of 3"));
  for (const std::string board : {"2 2 ....", "1 4 ....", "2 3 ..* ..."})
    CHECK(run({}, board).err.empty());
}

TEST_CASE("a wrong use of a flag is an error") {
  const std::vector<std::pair<Arguments, std::string>> uses{
      {{"--fast"}, "unknown option '--fast'"},
      {{"--engine", "quick"}, "all, both, roll, order, sweep or plain"},
      {{"--svg"}, "needs a value"},
      {{"--svg", "--route"}, "needs a value"},
      {{"--route=yes"}, "takes no value"},
      {{"--time-limit", "0"}, "positive number"},
      {{"--time-limit", "nan"}, "positive number"},
      {{"--time-limit", "1s"}, "positive number"},
      {{"--board-time-limit", "-1"}, "--board-time-limit takes a positive number"},
      {{"--threads", "0"}, "from 1 to 64"},
      {{"--minimal"}, "does not apply"},
      {{"--json", "--draw"}, "JSON alone"},
      {{"--files", "-"}, "another input"},
      {{"-", "-"}, "only once"},
  };
  for (const auto& [arguments, cause] : uses) check_refusal(run(arguments, sample), cause);
}

}  // namespace game::testing
