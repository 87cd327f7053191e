// The problem package for Kattis and DOMjudge.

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
  Outcome make_package() const {
    return cmake(R"(-DTESTS="$PWD/tests" -DBUILD="$PWD" -P ')" +
                 project_path("src/submission/kattis.cmake").string() + "'");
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
  for (const std::string& name : names) {
    build.write("tests/" + name + ".in", name);
    build.write("tests/" + name + ".out", std::to_string(name.size()));
  }
  std::filesystem::create_directory(build / "tests/invalid_input");
  build.write("tests/invalid_input/1.in", "0 0 0\n");
  REQUIRE(build.make_package() == prints(""));

  std::set<std::string> packed;
  for (std::filesystem::path file : files_in(build / "kattis/game/data/secret", ".in")) {
    CAPTURE(file);
    CHECK(std::regex_match(file.filename().string(), std::regex("[a-z0-9][a-z0-9_.-]*")));
    const std::string name = read_file(file);
    packed.insert(name);
    CHECK(read_file(file.replace_extension(".ans")) == std::to_string(name.size()));
  }
  CHECK(packed == names);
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
  build.write("tests/big-b.in", ring);
  build.write("tests/big/b.in", ring);
  check_refused("big/b.in");
  CHECK(build.read("kattis/game/data/secret/a.in") == sample);
}

}  // namespace game::testing
