// No run loses an answer, leaves a damaged one, or replaces a file that the user needs.

#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace game::testing {
namespace {

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace

TEST_CASE("every request to end keeps the finished answers") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const Folder folder;
    const Terminal terminal;
    Process process(folder, {"-", "-o", "answers", "--stats"}, [&] {
      static_cast<void>(std::signal(signal, SIG_DFL));
      terminal.as(2)();
    });
    process.send(sample + ring + "2 2\n");
    terminal.read_until(" s\r\n");
    terminal.read_until(" s\r\n");
    process.interrupt(signal);
    process.close_input();
    CHECK(process.wait().status == 3);
    CHECK(folder.read("answers") == "10\n4\n");
  }
}

TEST_CASE("under nohup a closed terminal does not end the run") {
  const Folder folder;
  Process process(folder, {"-"}, [] { static_cast<void>(std::signal(SIGHUP, SIG_IGN)); });
  process.send(sample);
  CHECK(process.read_line() == "10\n");
  process.interrupt(SIGHUP);
  process.send(ring);
  process.close_input();
  CHECK(process.wait() == prints("4\n"));
}

TEST_CASE("a limit on file size leaves no partial answer") {
  const Folder folder;
  folder.write("game.in", repeated(sample, 100));
  for (const Arguments& arguments :
       std::vector<Arguments>{{"-o", "game.out"},
                              {"--files"},
                              {"game.in", "--svg", "game.out"},
                              {"generate", "open", "30x30", "-o", "game.out"}}) {
    const Outcome outcome = run(folder, arguments, "", limit_file_size(100));
    CAPTURE(arguments, outcome);
    CHECK(outcome.status == 2);
    CHECK(folder.read("game.out").value_or("").empty());
  }
  const Setup to_a_small_file = [] {
    redirect(1, "out")();
    limit_file_size(100)();
  };
  CHECK(run(folder, {"game.in"}, "", to_a_small_file).status == 2);
  CHECK(folder.read("out") == repeated("10\n", 33));
}

TEST_CASE("a destination is tried before any board is read") {
  const Folder folder;
  folder.write("bad", "2 2\n");
  folder.write("old", "7\n");
  for (const std::string flag : {"-o", "--svg"}) {
    for (const std::string& path :
         {std::string("bad/out"), std::string(300, 'a'), std::string("/proc/out")}) {
      check_refusal(run(folder, {"bad", flag, path}), "cannot write");
    }
  }
  check_refusal(run(folder, {"bad", "-o", "old", "--svg", "new"}), "bad:2:1: ");
  CHECK(folder.read("old") == "7\n");
  CHECK_FALSE(folder.read("new"));
}

TEST_CASE("an output whose name was forgotten does not replace the first board") {
  const Folder folder;
  folder.write("other", ring);
  const std::vector<std::pair<std::string, std::string>> boards{{"a.in", sample},
                                                                {"B.IN", "not yet a board\n"},
                                                                {"c.txt", sample},
                                                                {"01", sample.substr(4)},
                                                                {"level", "x=2&y=1&board=X."}};
  for (const auto& [name, text] : boards) {
    folder.write(name, text);
    for (const Arguments& command : std::vector<Arguments>{{"-o"},
                                                           {"--all", "-o"},
                                                           {"--svg"},
                                                           {"draw", "-o"},
                                                           {"draw", "--svg"},
                                                           {"cnf", "-o"},
                                                           {"--manual", "-o"}}) {
      Arguments arguments = command;
      arguments.insert(arguments.end(), {name, "other"});
      CAPTURE(arguments);
      check_refusal(run(folder, arguments), "cannot write " + name);
      CHECK(folder.read(name) == text);
    }
  }
  std::filesystem::create_symlink("B.IN", folder / "link");
  check_refusal(run(folder, {"-o", "link", "other"}), "looks like a board");
  CHECK(run(folder, {"generate", "open", "1x2", "-o", "a.in"}) == prints(""));
  CHECK(folder.read("a.in") == "1 2\n..\n");
}

TEST_CASE("each output may replace what the same command wrote before") {
  const Folder folder;
  folder.write("boards", "1 3 .*. " + ring + "1 1 .");
  folder.write("board", ring);
  for (const Arguments& arguments :
       std::vector<Arguments>{{"boards", "-o", "out"},
                              {"boards", "--cases", "--ascii", "-o", "out"},
                              {"boards", "--all", "-o", "out"},
                              {"board", "--route", "--ascii", "-o", "out"},
                              {"draw", "board", "--ascii", "-o", "out"},
                              {"cnf", "board", "-o", "out"},
                              {"draw", "boards", "--svg", "picture"}}) {
    CAPTURE(arguments);
    CHECK(run(folder, arguments) == prints(""));
    CHECK(run(folder, arguments) == prints(""));
  }
}

TEST_CASE("the flag --svg replaces only an empty file or an SVG") {
  const Folder folder;
  for (const char* old : {"", "<?xml version='1.0'?>\n<!-- edited -->\n<svg/>"}) {
    folder.write("old", old);
    CHECK(run(folder, {"--svg", "old"}, ring) == prints("4\n"));
  }
  for (const char* old : {"4\n", "<!DOCTYPE html><html><svg/></html>", "notes on <svg>"}) {
    folder.write("old", old);
    check_refusal(run(folder, {"--svg", "old"}, ring), "not an SVG");
    CHECK(folder.read("old") == old);
  }
}

TEST_CASE("the picture and the answers never go to one file under two names") {
  const Folder folder;
  std::filesystem::create_symlink("answers", folder / "link");
  check_refusal(run(folder, {"-o", "answers", "--svg", "link"}, sample), "cannot both go");
  check_refusal(run(folder, {"-o", "link", "--svg", "answers"}, sample), "cannot both go");
  CHECK_FALSE(folder.read("answers"));
  CHECK(std::filesystem::is_symlink(folder / "link"));
  check_refusal(run(folder, {"--svg", "link"}, sample, redirect(1, "answers")), "cannot both go");
}

TEST_CASE("a file's name reaches the terminal as text") {
  // NOLINTNEXTLINE(misc-misleading-bidirectional): that is the name under test.
  const Outcome outcome = run({"棋\u009B\u202E\xFF\xED\xA0\x80\x1B盘\xE6"});
  check_refusal(outcome, R"(棋\xC2\x9B\xE2\x80\xAE\xFF\xED\xA0\x80\x1B盘\xE6: )");
}

#ifndef GAME_SANITIZED

TEST_CASE("a picture of very many boards needs no more memory than one of a few") {
  const Folder folder;
  REQUIRE(run(folder, {"--svg", "all.svg"}, repeated(sample, 20000), limit_memory(24)).status == 0);
  const std::string picture = folder.read("all.svg").value();
  CHECK(picture.size() > 40000000);
  CHECK_THAT(picture.substr(0, 100), mentions(R"(width="29344" height="40086")"));
  std::size_t boards = 0;
  for (auto at = picture.find("10 rolls"); at != std::string::npos;
       at = picture.find("10 rolls", at + 1))
    ++boards;
  CHECK(boards == 20000);
}

#endif

}  // namespace game::testing
