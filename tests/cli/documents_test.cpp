// What the manual shows and what the samples claim is what the program does.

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

// The lines of a console block that begin with "$ ", each with the lines after it.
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
  for (const std::string page : {"README.md", "src/REFERENCE.md", "samples/README.zh.md"}) {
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

TEST_CASE("the reference names every flag of the help") {
  const std::string reference = read_file(project_path("src/REFERENCE.md"));
  std::istringstream help(run({"--help"}).out);
  int flags = 0;
  for (std::string line; std::getline(help, line);) {
    if (line.rfind("  -", 0) != 0) continue;
    ++flags;
    CHECK_THAT(reference, mentions(line.substr(2, line.find(' ', 2) - 2)));
  }
  CHECK(flags > 10);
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
