#include <algorithm>
#include <filesystem>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "grading/contestant.hpp"
#include "os/input.hpp"
#include "os/output.hpp"

namespace game {
namespace {

namespace files = std::filesystem;

struct Test {
  std::string name;
  std::string board_path;
  std::string answer_path;
};

std::string answer_beside(const files::path& board) {
  for (const char* extension : {".out", ".ans"}) {
    const files::path answer = files::path(board).replace_extension(extension);
    if (files::is_regular_file(answer)) return answer.u8string();
  }
  throw Failure(printable(board.u8string()) + " has no .out or .ans beside it");
}

std::vector<Test> tests_in(const std::string& folder) {
  if (system::identify(folder).kind != system::Kind::folder)
    throw Failure("there is no folder " + printable(folder));
  std::vector<Test> tests;
  for (const files::path& path : files::directory_iterator(files::u8path(folder))) {
    if (path.extension() == ".in")
      tests.push_back({path.stem().u8string(), path.u8string(), answer_beside(path)});
  }
  if (tests.empty())
    throw Failure(printable(folder) + " has no test, such as game1.in with game1.out");
  // So game2 comes before game10.
  std::sort(tests.begin(), tests.end(), [](const Test& a, const Test& b) {
    return std::pair(a.name.size(), a.name) < std::pair(b.name.size(), b.name);
  });
  return tests;
}

std::string padded(std::string text, std::size_t width) {
  text.resize(std::max(width, text.size() + 1), ' ');
  return text;
}

std::string contents_of(const std::string& path) {
  const Stopwatch unlimited;
  return Input(path, unlimited).take(std::string::npos);
}

}  // namespace

ExitStatus judge_command(const Request& request) {
  if (request.operands.size() < 2)
    throw Failure("judge takes a folder of tests and a program: FOLDER PROGRAM [ARGUMENT...]");
  system::catch_interrupts();
  const std::vector<Test> tests = tests_in(request.operands.front());
  const Contestant contestant({request.operands.begin() + 1, request.operands.end()},
                              request.time_limit.value_or(1));
  std::size_t passed = 0;
  for (const Test& test : tests) {
    const std::string answer = contents_of(test.answer_path);
    const Grade grade = contestant.grade(contents_of(test.board_path), answer);
    // To the millisecond.
    const std::string seconds = std::to_string(grade.seconds);
    std::string line = padded(printable(test.name), tests.back().name.size() + 2) +
                       padded(grade.verdict_text(), 14) + seconds.substr(0, seconds.size() - 3) +
                       " s";
    if (grade.verdict == Grade::Verdict::wrong_answer)
      line += "  expected " + quote(words_of(answer)) + ", got " + grade.what_came;
    if (grade.verdict == Grade::Verdict::crash) line += "  " + grade.what_came;
    print(line + "\n");
    if (grade.verdict == Grade::Verdict::accepted) ++passed;
  }
  print("score: " + std::to_string(passed) + " of " + std::to_string(tests.size()) + "\n");
  return passed == tests.size() ? ExitStatus::answered : ExitStatus::rejected;
}

}  // namespace game
