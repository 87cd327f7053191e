// What the manual shows and what the samples claim is what the program does.

#include <algorithm>
#include <sstream>

#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace game::testing {
namespace {

struct Example {
  std::string command;
  std::string output;
};

// In a console block, a line that begins with "$ " is a command, and the lines after it its output.
std::vector<Example> examples_in(const std::string& markdown) {
  std::vector<Example> examples;
  std::istringstream lines(markdown);
  bool in_block = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.rfind("```", 0) == 0) {
      in_block = line == "```console";
    } else if (in_block && line.rfind("$ ", 0) == 0) {
      examples.push_back({line.substr(2), ""});
    } else if (in_block) {
      examples.back().output += line + "\n";
    }
  }
  return examples;
}

}  // namespace

TEST_CASE("each example in the manual prints what it shows") {
#ifdef GAME_SANITIZED
  // The other pages are slow under a sanitizer, and the commands that they add have their own
  // tests.
  const Arguments pages{"src/REFERENCE.md"};
#else
  const Arguments pages{"README.md", "src/REFERENCE.md", "samples/LESSON.md",
                        "samples/README.zh.md"};
#endif
  for (const std::string& page : pages) {
    const Folder folder;
    std::filesystem::copy(project_path("samples"), folder / "samples");
    const std::vector<Example> examples = examples_in(read_file(project_path(page)));
    CHECK(examples.size() >= 8);
    for (const auto& [command, output] : examples) {
      CAPTURE(page, command);
      CHECK(run(folder, {}, "", shell("exec 2>&1; " + command)).out == output);
    }
  }
}

TEST_CASE("each help fits a screen and the reference and the manual page have all its flags") {
  const std::string reference = read_file(project_path("src/REFERENCE.md"));
  std::string page = run({"--manual"}).out;
  page.erase(std::remove(page.begin(), page.end(), '\\'), page.end());
  int flags = 0;
  for (const std::string command :
       {"-", "check", "generate", "validate", "judge", "stress", "draw", "cnf"}) {
    CAPTURE(command);
    std::istringstream help(run({command, "--help"}).out);
    int lines = 0;
    for (std::string line; std::getline(help, line); ++lines) {
      CHECK(line.size() <= 80);
      if (lines == 0)
        CHECK_THAT(line, starts_with("Usage: game.exe " + (command == "-" ? "[" : command)));
      if (line.rfind("  -", 0) != 0) continue;
      ++flags;
      const std::string flag = line.substr(2, line.find(' ', 2) - 2);
      CHECK_THAT(reference, mentions("`" + flag + " ") || mentions(flag + "`"));
      CHECK_THAT(page, mentions(".TP\nfB" + flag + "fR"));
    }
    CHECK(lines <= (command == "-" ? 30 : 24));
  }
  CHECK(flags > 30);
}

TEST_CASE("the README's picture is the one that the program draws") {
  CHECK(run({"--svg", "-"}, sample) == prints(read_file(project_path("samples/game1.svg"))));
}

TEST_CASE("the 25 samples are valid and get their answers through game.in") {
  CHECK(read_file(project_path("samples/game1.in")) == sample);
  for (int number = 1; number <= 25; ++number) {
    const std::string stem = project_path("samples/game" + std::to_string(number));
    CAPTURE(stem);
    const Folder folder;
    folder.write("game.in", read_file(stem + ".in"));
    CHECK(run(folder, {"validate", "game.in"}) == prints(""));
    CHECK(run(folder, {}) == prints(""));
    CHECK(folder.read("game.out") == read_file(stem + ".out"));
  }
}

}  // namespace game::testing
