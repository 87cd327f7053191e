// No test here measures time. The boards that are stopped would take the roll search for ever.

#include <thread>

#include "io/write/text_writer.hpp"
#include "setter/boards/coil.hpp"
#include "setter/boards/generators.hpp"
#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace game::testing {
namespace {

std::string endless_board() { return board_text(winnable_lattice(100, 100, 1).board); }

void check_stopped(const Outcome& outcome) {
  CAPTURE(outcome);
  CHECK(outcome.status == 3);
  CHECK_THAT(outcome.out,
             mentions("not proved") && (starts_with("stopped") || starts_with("at most")));
}

}  // namespace

TEST_CASE("the flag --time-limit stops with status 3 and no bare number") {
  const Folder folder;
  folder.write("game.in", endless_board());
  const Arguments limited{"--engine", "roll", "--time-limit", "0.3"};
  const Outcome by_files = run(folder, limited);
  check_stopped({by_files.status, folder.read("game.out").value_or(""), by_files.err});
  check_stopped(run(folder, {"game.in", "--engine=roll", "--time-limit=0.3", "--threads=2"}));
  CHECK(run({"--time-limit", "1000"}, sample) == prints("10\n"));
}

TEST_CASE("the flag --time-limit says when it leaves boards unanswered") {
  const Folder folder;
  folder.write("slow", endless_board());
  folder.write("mix", endless_board() + ring);
  const auto message = [&](Arguments files) {
    files.insert(files.end(), {"--engine=roll", "--time-limit=0.1"});
    return run(folder, files).err;
  };
  const std::string stopped = "game.exe: stopped at the time limit";
  CHECK(message({"slow"}) == stopped + "\n");
  CHECK(message({"mix"}) == stopped + "; any boards after board 1 of mix were not answered\n");
  CHECK(message({"slow", "mix"}) ==
        stopped + "; any boards after board 1 of slow were not answered\n");
}

TEST_CASE("the flag --board-time-limit goes on to the next board") {
  const Folder folder;
  folder.write("game.in", ring + endless_board() + sample);
  CHECK(run(folder, {"--engine=roll", "--board-time-limit=0.5"}) ==
        Outcome{3, "", "game.exe: board 2 of game.in was stopped at the time limit for a board\n"});
  CHECK(folder.read("game.out") == "4\nstopped: no route found, and not proved impossible\n10\n");
  CHECK(run({"--board-time-limit=1000"}, ring + sample) == prints("4\n10\n"));
  CHECK_THAT(run(folder, {"--engine=roll", "--board-time-limit=1000", "--time-limit=0.5"}).err,
             mentions("after board 2 of game.in"));
}

TEST_CASE("the flag --time-limit also ends the wait for input") {
  const Folder folder;
  CHECK(Process(folder, {"--time-limit", "0.1"}).wait().status == 3);
}

TEST_CASE("a long run shows progress at a terminal and Ctrl-C stops it") {
  const Folder folder;
  folder.write("board", endless_board());
  const Terminal terminal;
  Process process(folder, {"board", "--engine", "roll"}, terminal.as(2));
  CHECK_THAT(terminal.read_until("Ctrl-C stops"),
             mentions("searching for ") && mentions("% searched"));
  process.interrupt();
  check_stopped(process.wait());
}

TEST_CASE("a huge board is answered or stopped like any other") {
  CHECK(run({}, "200 200 " + std::string(40000, '.')) == prints("399\n"));
  check_stopped(run({"--engine", "roll", "--time-limit", "0.3"},
                    board_text(winnable_lattice(150, 150, 1).board)));
}

TEST_CASE("a long run shows no progress elsewhere") {
  CHECK(run({"--engine", "roll", "--time-limit", "1.3"}, endless_board()).err ==
        "game.exe: stopped at the time limit\n");
}

// A sanitizer reserves far more address space than these limits.
#ifndef GAME_SANITIZED

TEST_CASE("the stored boards fit in 64 MB and a 1 MB stack") {
  const Folder folder;
  for (std::filesystem::path path : files_in(project_path("tests/bench/boards"), ".in")) {
    const Outcome outcome = run(folder, {path}, "", limit_memory(64));
    CHECK(outcome == prints(read_file(path.replace_extension(".ans"))));
  }
}

TEST_CASE("a stream of boards needs no more memory than one") {
  std::string boards;
  std::string answers;
  for (int i = 0; i < 10000; ++i) {
    boards += sample + std::string(3000, ' ') + "\n";
    answers += "10\n";
  }
  CHECK((run(Folder(), {}, boards, limit_memory(16)) == prints(answers)));
}

TEST_CASE("a level of a million cells is solved in 100 MB") {
  const Planted level = coil_board(1000, 1000, 1);
  const Outcome outcome = run(Folder(), {}, board_text(level.board), limit_memory(100));
  REQUIRE(outcome.status == 0);
  CHECK((std::stoi(outcome.out) > 0 && std::stoi(outcome.out) <= level.route.rolls()));
}

TEST_CASE("no more threads are used than the machine has") {
  const std::string path = project_path("tests/bench/boards/pillars-25");
  const int megabytes = 40 + 100 * static_cast<int>(std::thread::hardware_concurrency());
  CHECK(run(Folder(), {path + ".in", "--threads", "64"}, "", limit_memory(megabytes)) ==
        prints(read_file(path + ".ans")));
}

TEST_CASE("running out of memory in a search is a stop that says so") {
  const std::string board = board_text(coil_board(300, 300, 1).board);
  const Outcome outcome = run(Folder(), {"--engine", "order"}, board, limit_memory(8));
  check_stopped(outcome);
  CHECK_THAT(outcome.err, mentions("out of memory"));
  if (std::thread::hardware_concurrency() < 2) return;
  CHECK_THAT(run(Folder(), {"--engine", "order", "--threads", "2"}, board, limit_memory(8)).err,
             mentions("fewer --threads"));
}

TEST_CASE("running out of memory anywhere keeps the answers that are finished") {
  const Folder folder;
  folder.write("small", sample);
  folder.write("huge", "2000 2000 " + std::string(4000000, '.'));
  // Among these limits are some that fail in reading, in solving and in drawing.
  for (const int megabytes : {6, 16, 40, 64}) {
    CAPTURE(megabytes);
    const Outcome outcome =
        run(folder, {"small", "huge", "--ascii", "-o", "answers", "--svg", "picture"}, "",
            limit_memory(megabytes));
    CHECK(outcome.status == 3);
    CHECK_THAT(outcome.err, starts_with("game.exe: out of memory"));
    CHECK_THAT(folder.read("answers").value_or(""), starts_with(run({"--ascii"}, sample).out));
    CHECK_THAT(folder.read("picture").value_or(""), mentions(">10 rolls<") && mentions("</svg>"));
    std::filesystem::remove(folder / "answers");
    std::filesystem::remove(folder / "picture");
  }
}

#endif

}  // namespace game::testing
