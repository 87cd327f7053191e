// The problem package for Kattis and DOMjudge.

#include <map>
#include <regex>
#include <set>

#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace game::testing {
namespace {

// A build folder, with a folder of tests in it.
struct Packager : Folder {
  Packager() {
    std::filesystem::create_directories(*this / "tests/big");
    write("game.cpp", "the solution");
    write("validator.cpp", "the validator");
  }

  Outcome cmake(const std::string& arguments) const {
    return run(*this, {}, "", shell("'" GAME_CMAKE "' " + arguments));
  }
  Outcome make_package(const std::string& tests = "tests") const {
    return cmake("-DTESTS=" + tests + " -DGAME='" GAME_EXECUTABLE R"(' -DBUILD="$PWD" -P ')" +
                 project_path("src/submission/kattis.cmake").string() + "'");
  }
  void write_test(const std::string& stem, const std::string& board, int answer) const {
    write(stem + ".in", board);
    write(stem + ".ans", std::to_string(answer) + "\n");
  }
  // Gives every file in or below the folder, with its contents.
  std::map<std::string, std::string> contents_of(const std::string& folder) const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*this / folder)) {
      if (entry.is_regular_file())
        files[entry.path().lexically_relative(*this / folder)] = read_file(entry.path());
    }
    return files;
  }
};

}  // namespace

TEST_CASE("the package shows the statement's sample and takes either kind of answer file") {
  const Packager build;
  build.write("tests/a.in", "1 1\n.\n");
  build.write("tests/a.ans", "0\n");
  build.write("tests/a.out", "7\n");
  build.write("tests/._a.in", "not a test");
  build.write("tests/big/Ring.IN", ring);
  build.write("tests/big/ring.out", "4\n");
  build.write("tests/game1.in", sample);
  build.write("tests/game1.out", "10\n");
  REQUIRE(build.make_package() == prints(""));
  CHECK(files_in(build / "kattis/game/data/sample", ".in").size() == 1);
  CHECK(files_in(build / "kattis/game/data/secret", ".in").size() == 2);

  REQUIRE(build.cmake("-E tar xf kattis/game.zip") == prints(""));
  for (const std::string root : {"", "kattis/game/"}) {
    CAPTURE(root);
    CHECK(build.read(root + "data/sample/game1.in") == sample);
    CHECK(build.read(root + "data/sample/game1.ans") == "10\n");
    CHECK(build.read(root + "data/secret/a.ans") == "0\n");
    CHECK(build.read(root + "data/secret/big-ring.in") == ring);
    CHECK(build.read(root + "data/secret/big-ring.ans") == "4\n");
    CHECK(build.read(root + "submissions/accepted/game.cpp") == "the solution");
    CHECK_THAT(build.read(root + "problem.yaml").value_or(""), starts_with("name: "));
  }
  CHECK(build.read("domjudge-problem.ini") == "timelimit = 1\n");
  const std::string statement = build.read("problem.txt").value_or("");
  CHECK_THAT(statement,
             starts_with("The Rolling Ball\n") && mentions("1 <= h, w <= 30") && mentions(sample));
  CHECK(statement.find_first_of("\\{$") == std::string::npos);
}

TEST_CASE("every test gets a name of its own that Kattis allows") {
  const Packager build;
  const std::set<std::string> names{"测试1", "样例1", "测试", "big/难", "_a", "-a", "(1)", "é"};
  std::map<std::string, std::string> answers;
  for (const std::string& name : names) {
    const std::string number = std::to_string(answers.size() + 1);
    const std::string board = "1 " + number + "\n" + std::string(answers.size() + 1, '.') + "\n";
    build.write("tests/" + name + ".in", board);
    build.write("tests/" + name + ".out", number);
    answers[board] = number;
  }
  std::filesystem::create_directory(build / "tests/invalid_input");
  build.write("tests/invalid_input/1.in", "0 0 0\n");
  REQUIRE(build.make_package() == prints(""));

  std::map<std::string, std::string> packed;
  for (std::filesystem::path file : files_in(build / "kattis/game/data/secret", ".in")) {
    CAPTURE(file);
    CHECK(std::regex_match(file.filename().string(), std::regex("[a-z0-9][a-z0-9_.-]*")));
    const std::string board = read_file(file);
    packed[board] = read_file(file.replace_extension(".ans"));
  }
  CHECK(packed == answers);
}

TEST_CASE("the build keeps all that a setter has changed or added, and the zip has it too") {
  const Packager build;
  build.write_test("tests/kept", "1 1\n.\n", 0);
  build.write_test("tests/edited", "1 2\n..\n", 1);
  REQUIRE(build.make_package() == prints(""));
  build.write("kattis/game/problem.yaml", "license: cc0\n");
  build.write("kattis/game/problem.txt", "my statement");
  build.write("kattis/game/domjudge-problem.ini", "timelimit = 3\n");
  build.write("kattis/game/submissions/accepted/mine.py", "print(0)");
  build.write("kattis/game/data/secret/edited.in", "2 1\n.\n.\n");
  build.write_test("kattis/game/data/secret/added", ring, 4);
  const auto setters = build.contents_of("kattis/game");

  // Neither file of the edited test may follow its source any longer.
  build.write_test("tests/edited", ring, 4);
  for (const std::string tests : {"tests", "kattis/game/data/secret", "kattis/game", "tests"}) {
    CAPTURE(tests);
    REQUIRE(build.make_package(tests).status == 0);
    CHECK(build.contents_of("kattis/game") == setters);
  }
  std::filesystem::create_directory(build / "zip");
  REQUIRE(build.cmake("-E chdir zip '" GAME_CMAKE "' -E tar xf ../kattis/game.zip").status == 0);
  CHECK(build.contents_of("zip") == setters);

  build.write("game.cpp", "a newer solution");
  build.write_test("other/new", ring, 4);
  REQUIRE(build.make_package("other").status == 0);
  auto expected = setters;
  expected["submissions/accepted/game.cpp"] = "a newer solution";
  expected["data/secret/new.in"] = ring;
  expected["data/secret/new.ans"] = "4\n";
  expected.erase("data/secret/kept.in");
  expected.erase("data/secret/kept.ans");
  CHECK(build.contents_of("kattis/game") == expected);

  build.write("kattis/game.zip", "my own zip");
  CHECK_THAT(build.make_package().err, mentions("kattis/game.zip"));
  CHECK(build.read("kattis/game.zip") == "my own zip");
}

TEST_CASE("a test that cannot be judged is refused, and the last package stays") {
  const Packager build;
  const auto check_refused = [&](const std::string& cause) {
    const Outcome outcome = build.make_package();
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions(cause));
  };
  check_refused("game1.ans");
  build.write("tests/a.in", sample);
  build.write("tests/a.ans", "10\n");
  REQUIRE(build.make_package() == prints(""));

  build.write("tests/b.in", ring);
  check_refused("tests/b.in");
  for (const std::string answer : {"", "\n", "\xEF\xBB\xBF-1\n"}) {
    build.write("tests/b.ans", answer);
    check_refused("tests/b.ans");
  }
  build.write("tests/b.ans", "4\n");
  for (const std::string board : {"1 1\r\n.\r\n",
                                  "\xEF\xBB\xBF"
                                  "1 1\n.\n",
                                  "1 1\n."}) {
    for (const std::string path : {"tests/b.in", "kattis/game/data/secret/mine.in"}) {
      build.write(path, board);
      check_refused(path + ":");
      CHECK(build.read(path) == board);
      build.write(path, ring);
    }
  }
  build.write("tests/big-b.in", ring);
  build.write("tests/big/b.in", ring);
  check_refused("big/b.in");
  CHECK(build.read("kattis/game/data/secret/a.in") == sample);
}

}  // namespace game::testing
