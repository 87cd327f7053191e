// These are the tests of --count, --all, --most and generate --unique.

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>
#include <sstream>

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/generators.hpp"
#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace game::testing {
namespace {

// A route goes round either way from each corner, and from the middle of each side.
constexpr const char* ring_count = "16 routes, 16 of them shortest, from 8 starts\n";

std::multiset<std::string> lines_of(const std::string& text) {
  std::multiset<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.insert(line);
  return lines;
}

}  // namespace

TEST_CASE("the flag --count adds a line with the number of routes") {
  for (const char* engine : {"both", "roll", "order", "plain"})
    CHECK(run({"--count", "--engine", engine, "--threads=2"}, ring) ==
          prints(std::string("4\n") + ring_count));
  CHECK(run({"--count"}, "1 3 .*. 1 1 .") ==
        prints("-1\n0 routes\n0\n1 route, 1 of them shortest, from 1 start\n"));
  CHECK(run({"--count", "--from", "1 2"}, ring) ==
        prints("4\n2 routes, 2 of them shortest, from 1 start\n"));
  CHECK_THAT(run({"--count"}, "x=3&y=3&board=....X....").out,
             starts_with("x=") && mentions(ring_count));
  CHECK_THAT(run({"--count", "--json"}, "3 2 .. .. ..").out,
             mentions(R"(,"count":{"routes":12,"shortest":4,"starts":6,"complete":true}})"));
}

TEST_CASE("a count marks the starts that win") {
  CHECK_THAT(run({"--count", "--ascii"}, "1 3 ...").out,
             mentions("\nS---e\n") || mentions("\ne---S\n"));
  const std::string drawn = run({"--count", "--ascii"}, ring).out;
  const std::string picture = drawn.substr(drawn.find("starts\n") + 7);
  CHECK(std::count(picture.begin(), picture.end(), 's') == 6);
  int rings = 0;
  for (const std::string& line : lines_of(run({"--count", "--svg", "-"}, ring).out))
    rings += contains(line, R"(fill="none" stroke="#15803d")") ? 1 : 0;
  CHECK(rings == 8);
}

TEST_CASE("the flag --all prints each winning route once and nothing else") {
  const std::multiset<std::string> routes = lines_of(run({"--all", "--threads=2"}, ring).out);
  CHECK(routes.size() == 16);
  for (const std::string& route : routes) {
    CHECK(routes.count(route) == 1);
    CHECK(replay(parse_board(ring), parse_route(route)).verdict == Verdict::wins);
  }
  CHECK(run({"--all"}, sample + "1 3 .*. 1 1 .") == prints("1 3 RDLDRULULD\n\n\n1 1\n"));
  CHECK(run({"--all", "--from", "x=0&y=0&path=R"}, "x=3&y=3&board=....X....") ==
        prints("x=0&y=0&path=RDLU\n"));
  check_refusal(run({"--all", "--json"}, ring), "--all prints routes alone");
}

TEST_CASE("the flag --all writes to a file but not over one for a bad board") {
  const Folder folder;
  folder.write("game.in", sample);
  CHECK(run(folder, {"--all"}) == prints(""));
  CHECK(run(folder, {"--all"}, sample) == prints("1 3 RDLDRULULD\n"));
  check_refusal(run(folder, {"--all", "-", "-o", "game.out"}, "2 2 ."), "stdin:1:");
  CHECK(folder.read("game.out") == "1 3 RDLDRULULD\n");
}

TEST_CASE("the routes that --all has listed survive a later error") {
  const Folder folder;
  folder.write("game.in", sample + "2 2\n..\n.\n");
  check_refusal(run(folder, {"--all"}), "game.in:9:2: ");
  CHECK(folder.read("game.out") == "1 3 RDLDRULULD\n");
  check_refusal(run(folder, {"--all", "-", "-o", "routes", "--from", "1 3"}, sample + "1 1 ."),
                "off the board");
  CHECK(folder.read("routes") == "1 3 RDLDRULULD\n\n");
}

TEST_CASE("a closed pipe ends --all quietly even where its signal is ignored") {
  const Folder folder;
  folder.write("board", ring);
  const Outcome outcome = run(folder, {"--all", "board", "--threads=2"}, "", [] {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0 || dup2(ends[1], 1) < 0 || close(ends[0]) != 0) _exit(99);
  });
  CHECK(outcome == prints(""));
}

TEST_CASE("a count that is cut short says at least") {
  const Outcome cut = run({"--count", "--most", "3"}, ring);
  CHECK((cut.status == 0 && cut.err.empty()));
  CHECK_THAT(cut.out,
             starts_with("4\nat least 3 routes, at least ") && mentions(", from at least "));
  CHECK_THAT(run({"--count", "--most=3", "--json"}, ring).out,
             mentions(R"("routes":3,)") && mentions(R"("complete":false)"));
  CHECK(run({"--count", "--most", "17"}, ring) == prints(std::string("4\n") + ring_count));
  const Outcome listed = run({"--all", "--most", "3"}, ring);
  CHECK((listed.status == 0 && lines_of(listed.out).size() == 3));
  // With no minimum, no route is known to be shortest.
  CHECK_THAT(run({"--count", "--most=1", "--any"}, ring).out,
             mentions("\nat least 1 route, from at least 1 start\n"));
  check_refusal(run({"--most", "3"}, ring), "--most is for --count or --all");
  check_refusal(run({"--all", "--most", "0"}, ring), "--most must be a whole number from 1");

  const std::string endless = board_text(winnable_lattice(100, 100, 1).board);
  const Outcome stopped = run({"--count", "--engine=plain", "--time-limit=0.1"}, endless);
  CHECK(stopped.status == 3);
  CHECK_THAT(stopped.out, mentions("\nat least "));
  CHECK(run({"--all", "--engine=plain", "--time-limit=0.1"}, endless).status == 3);
}

TEST_CASE("generate --unique gives a board with one route and the same for a seed") {
  for (const char* family : {"planted", "coil"}) {
    for (const char* size : {"1x1", "3x3", "4x3", "3x9", "4x4", "9x11", "3x500"}) {
      CAPTURE(family, size);
      const std::string board = run({"generate", family, size, "--unique"}).out;
      CHECK(lines_of(run({"--all"}, board).out).size() == 1);
    }
    for (const char* size : {"1x2", "2x2", "9x2"})
      check_refusal(run({"generate", family, size, "--unique"}), "needs 3 rows and 3 columns");
  }
  CHECK(run({"generate", "planted", "4x5", "--unique", "--seed=7"}) ==
        prints("4 5\n**..*\n*....\n*.*..\n..*..\n"));
  CHECK(run({"generate", "coil", "4x5", "--unique", "--seed=7"}) ==
        prints("4 5\n..*..\n..*..\n....*\n.....\n"));
  std::set<std::string> boards;
  for (int seed = 1; seed <= 20; ++seed)
    boards.insert(
        run({"generate", "planted", "8x8", "--unique", "--seed", std::to_string(seed)}).out);
  CHECK(boards.size() == 20);
  check_refusal(run({"generate", "open", "5x5", "--unique"}), "for planted and coil");
}

}  // namespace game::testing
