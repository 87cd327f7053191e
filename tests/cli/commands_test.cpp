#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace game::testing {
namespace {

Outcome checked(const std::string& board, const std::string& route, Arguments flags = {}) {
  const Folder folder;
  folder.write("board", board);
  flags.insert(flags.begin(), {"check", "board", "-"});
  return run(folder, flags, route);
}

Outcome says_no(const std::string& text) { return {1, text + "\n", ""}; }

}  // namespace

TEST_CASE("check accepts what the solver prints in either form") {
  CHECK(checked(sample, run({"--route"}, sample).out, {"--minimal"}) ==
        prints("the route wins in 10 rolls, which is minimal\n"));
  const std::string coil = "x=4&y=3&board=......X.....";
  CHECK(checked(coil, run({}, coil).out) == prints("the route wins in 5 rolls\n"));
  CHECK(checked(ring + "1 1 .", "1 1 RDLU\n1 1\n").status == 0);
}

TEST_CASE("check reads the lists of --all and checks every route") {
  const auto verdicts = [](const std::string& boards) {
    return checked(boards, run({"--all"}, boards).out);
  };
  const std::string wins = "the route wins in 1 roll\n";
  const std::string none = "-1 is right: no route wins\n";
  CHECK(verdicts("1 2 ..") == prints(wins + wins));
  CHECK(verdicts("1 2 .. 2 1 . .") == prints(wins + wins + wins + wins));
  CHECK(verdicts("1 3 .*. 1 2 .. 1 1 *") == prints(none + wins + wins + none));
  // There are two routes for two boards, but both belong to the first board.
  CHECK(verdicts("1 2 .. 1 1 *") == prints(wins + wins + none));
  CHECK(checked("1 2 .. 1 2 ..", "1 1 R\n1 2 L\n\n") == prints(wins + wins));
  CHECK(checked("1 2 ..", "1 1\n1 1 R\n") == Outcome{1, "1 cell left over: (1,2)\n" + wins, ""});
  check_refusal(checked("1 2 .. 1 2 ..", "1 1 R\n1 2 L\n1 1 R\n"), "too many routes for 2 boards");
  check_refusal(checked("1 2 .. 1 2 ..", "1 1 R\n"), "no route for board 2");
}

TEST_CASE("a number that is too large is quoted as it was typed") {
  for (const char* route : {"4294967297 1", "1 4294967297 R", "x=4294967297&y=0&path=R"}) {
    check_refusal(run({"--from", route}, ring), "'4294967297' is too large");
    check_refusal(checked(ring, route), "'4294967297' is too large");
  }
  check_refusal(checked(ring, "4294967297\n1 1 RDLU"), "'4294967297' is too large");
}

TEST_CASE("a command's name is the command even beside a file of that name") {
  const Folder folder;
  for (const std::string name :
       {"check", "generate", "validate", "judge", "stress", "draw", "cnf", "help"}) {
    CAPTURE(name);
    const Outcome without_file = run({name});
    folder.write(name, ring);
    CHECK(run(folder, {name}) == without_file);
    CHECK(run(folder, {"./" + name}) == prints("4\n"));
    CHECK(run(folder, {"--", name}) == prints("4\n"));
  }
}

TEST_CASE("the limits belong to game.exe wherever they stand unless -- comes first") {
  const Folder folder;
  folder.write("set/1.in", ring);
  folder.write("set/1.out", "4\n");
  // The program answers with the number of its arguments.
  const auto score = [&](Arguments arguments) {
    arguments.insert(arguments.begin(),
                     {"judge", "set", "sh", "-c", "echo $#", "name", "a", "--json"});
    const std::string lines = run(folder, arguments).out;
    return lines.substr(lines.rfind("score"));
  };
  CHECK(score({"--time-limit", "60", "--memory-limit=4000", "--io", "streams", "--seed", "1"}) ==
        "score: 1 of 1\n");
  CHECK(score({"--time-limit", "60", "--", "--memory-limit", "1"}) == "score: 1 of 1\n");
  for (const std::string flag :
       {"--time-limit", "--memory-limit", "--io", "--seed", "--max-size", "--boards"})
    check_refusal(run({"stress", "true", flag, "many"}), flag);
}

TEST_CASE("several pictures in one SVG are named") {
  const Folder folder;
  folder.write("<a&b>", ring);
  folder.write("two", ring + sample);
  for (const Arguments& arguments : std::vector<Arguments>{
           {"--svg", "-", "<a&b>", "two", "-"}, {"draw", "--svg", "-", "<a&b>", "two", "-"}}) {
    CHECK_THAT(run(folder, arguments, ring).out,
               mentions(">&#60;a&#38;b&#62;<") && mentions(">two<") && mentions(">two, board 2<") &&
                   mentions(">stdin<"));
  }
  CHECK_THAT(run({"--svg", "-"}, ring).out, starts_with("<svg") && !mentions("stdin"));
}

TEST_CASE("check takes a route typed in place unless a file has that name") {
  const Folder folder;
  const auto check = [&](const std::string& route) {
    return run(folder, {"check", "-", route}, ring);
  };
  for (const char* route : {"1 1 RDLU", " 1 1 r d l u", "4\n1 1 RDLU", "y=0&x=0&qpath=R"})
    CHECK(check(route) == prints("the route wins in 4 rolls\n"));
  check_refusal(check("1 1 RDX"), "ROUTE:1:7: expected U, D, L or R");
  check_refusal(check("route.txt"), "cannot read route.txt");
  folder.write("1 1 RDLU", "1 1 RDL");
  CHECK(check("1 1 RDLU") == says_no("1 cell left over: (2,1)"));
}

TEST_CASE("draw shows boards and nothing of their answers") {
  CHECK(run({"draw", "--ascii", "-"}, ring + "1 3 .*.") ==
        prints(". . .\n. # .\n. . .\n\n. # .\n"));
  for (const std::string& board : {ring, "41 41 " + std::string(1681, '.')}) {
    const std::string picture = run({"draw", "--svg", "-", "-"}, board).out;
    CHECK_THAT(picture, starts_with("<svg") && mentions("stroke=\"#6b7280\"") &&
                            !mentions("<circle") && !mentions("roll") && !mentions("route"));
  }
  const Folder folder;
  folder.write("board", ring);
  folder.write("old", "kept");
  check_refusal(run(folder, {"draw", "board", "--svg", "board"}), "also an input");
  check_refusal(run(folder, {"draw", "board", "-", "-o", "old"}, "2 2 ."), "stdin:1:");
  CHECK(folder.read("old") == "kept");
  check_refusal(run({"draw"}), "draw takes files");
}

TEST_CASE("cnf prints the formula of one board") {
  CHECK_THAT(
      run({"cnf", "-", "--rolls", "3"}, ring).out,
      starts_with("c Satisfiable just when a route wins on this 3x3 board in at most 3 rolls.\n"));
  check_refusal(run({"cnf", "-"}, ring + ring), "for one board");
  check_refusal(run({"cnf", "-", "--rolls", "-1"}, ring), "--rolls must be a whole number");
  check_refusal(run({"cnf", "-"}, "61 60 " + std::string(3660, '.')), "up to 3600 cells");
}

TEST_CASE("the JSON is not dropped for a picture") {
  check_refusal(run({"--json", "--svg", "-"}, ring), "cannot both go to stdout");
  const Folder folder;
  CHECK_THAT(run(folder, {"--json", "--svg", "-", "-o", "answer"}, ring).out, starts_with("<svg"));
  CHECK_THAT(folder.read("answer").value_or(""), mentions("\"rolls\":4"));
}

TEST_CASE("check names the first fault of a route") {
  CHECK(checked(ring, "1 1 RUD") ==
        says_no("roll 2 (U) is illegal: the ball at (1,3) cannot move that way"));
  CHECK(checked(ring, "1 1 RDL") == says_no("1 cell left over: (2,1)"));
  CHECK(checked(ring, "2 2 R") == says_no("the start (2,2) is an obstacle"));
  CHECK(checked(ring, "9 1 R") == says_no("the start (9,1) is off the board"));
  CHECK(checked(ring, "3\n1 1 RDLU") == says_no("the route wins in 4 rolls, but its count says 3"));
  CHECK(checked(ring, "stopped: no route found, and not proved impossible") ==
        says_no("there is no route to check"));
}

TEST_CASE("check accepts a true -1 and names a false one") {
  CHECK(checked(ring, "-1") == says_no("-1 is wrong, because this route wins: 1 1 RDLU"));
  const std::string boards = ring + read_file(project_path("samples/game10.in")) + sample;
  const Outcome outcome = checked(boards, run({"--route"}, boards).out);
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, mentions("rolls\n-1 is right: no route wins\nthe route wins"));
  CHECK(checked("x=3&y=1&board=.X.", "No solution found").status == 0);
  CHECK(checked("x=3&y=1&board=...", "No solution found").status == 1);
}

TEST_CASE("check gives the cells of a Mortal Coil route as the route does") {
  CHECK(checked(ring, "x=0&y=0&path=RDL") == says_no("1 cell left over: (x=0,y=1)"));
  CHECK(checked(ring, "x=1&y=1&qpath=R") == says_no("the start (x=1,y=1) is an obstacle"));
  CHECK(checked(ring, "x=0&y=0&qpath=RD") ==
        says_no("roll 5 (D) is illegal: the ball at (x=0,y=1) cannot move that way"));
  CHECK(checked(ring, "y=0&qpath=R&x=0") == prints("the route wins in 4 rolls\n"));
}

TEST_CASE("check waits for moves that come on a later line") {
  const Folder folder;
  folder.write("board", ring + ring);
  CHECK(run(folder, {}, "",
            shell("(echo 1 1; sleep 0.2; echo RD; sleep 0.2; echo LU; echo 1 1 DRUL) | game.exe "
                  "check board -")) ==
        prints("the route wins in 4 rolls\nthe route wins in 4 rolls\n"));
}

TEST_CASE("check demands the least count only with --minimal") {
  CHECK(checked("3 2 .. .. ..", "1 1 DRU", {"--minimal"}) ==
        prints("the route wins in 3 rolls, which is minimal\n"));
  CHECK(checked("3 2 .. .. ..", "1 1 RDLU") == prints("the route wins in 4 rolls\n"));
  CHECK(checked("3 2 .. .. ..", "1 1 RDLU", {"--minimal"}) ==
        says_no("the route wins in 4 rolls, but is not minimal: 3 will do"));
}

TEST_CASE("check refuses input that it cannot read") {
  check_refusal(checked(ring, "1 1 RX"), "stdin:1:6: ");
  check_refusal(checked(ring, ""), "no route for board 1");
  check_refusal(checked("2 2\n.\n", "1 1"), "board:2:2: ");
  check_refusal(run({"check", "board"}), "BOARD ROUTE");
  check_refusal(run({"check", "missing", "-"}), "cannot read missing");
}

TEST_CASE("generate prints a valid board that depends on the seed") {
  for (const std::string family : {"open", "scattered", "planted", "lattice", "island", "coil"}) {
    const std::string board = run({"generate", family, "20x30", "--seed", "3"}).out;
    CHECK_THAT(board, starts_with("20 30\n"));
    CHECK(run({"validate", "-"}, board) == prints(""));
    CHECK(run({"generate", family, "20x30", "--seed", "3"}).out == board);
    CHECK(run({"generate", family, "20x30", "--seed", "4"}).out != board);
  }
  CHECK(std::stoi(run({}, run({"generate", "lattice", "15x15", "--winnable"}).out).out) > 0);
}

TEST_CASE("generate refuses what it cannot make") {
  check_refusal(run({"generate", "maze", "5x5"}), "not 'maze'");
  check_refusal(run({"generate", "open"}), "a family and a size");
  check_refusal(run({"generate", "open", "5"}), "HEIGHTxWIDTH");
  check_refusal(run({"generate", "open", "0x5"}), "the height");
  check_refusal(run({"generate", "open", "5x2001"}), "the width");
  check_refusal(run({"generate", "open", "5x5", "--seed", "-1"}), "--seed");
  check_refusal(run({"generate", "open", "5x5", "--winnable"}), "--winnable");
}

TEST_CASE("validate reports on every file") {
  const Folder folder;
  folder.write("good", sample);
  folder.write("bad", "1 1\n*\n");
  CHECK(run(folder, {"validate", "good"}) == prints(""));
  CHECK(run(folder, {"validate", "bad", "good"}) == says_no("bad:1:1: no cell is empty"));
  check_refusal(run(folder, {"validate", "missing", "good"}), "cannot read missing");
  check_refusal(run(folder, {"validate"}), "one or more files");
}

}  // namespace game::testing
