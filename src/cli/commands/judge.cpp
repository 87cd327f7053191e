#include <algorithm>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/grading.hpp"
#include "grading/answer_files.hpp"
#include "grading/plain_text.hpp"
#include "io/text/input_error.hpp"
#include "io/write/json.hpp"
#include "io/write/text_writer.hpp"

namespace game {
namespace {

std::string padded(std::string text, std::size_t width) {
  text.resize(std::max(width, text.size() + 1), ' ');
  return text;
}

std::string to_three_places(double number) {
  const std::string six_places = std::to_string(number);
  return six_places.substr(0, six_places.size() - 3);
}

// The detail is empty where the verdict says it all.
std::string detail_of(const Grade& grade, const std::string& expected) {
  if (grade.verdict == Grade::Verdict::wrong_answer)
    return "expected " + quote(expected) + ", got " + grade.observed;
  return grade.verdict == Grade::Verdict::crash || grade.verdict == Grade::Verdict::memory_limit
             ? grade.observed
             : "";
}

std::string line_for(const Test& test, const Grade& grade, const std::string& detail,
                     std::size_t name_width) {
  return padded(printable(test.name), name_width + 2) + padded(grade.verdict_text(), 14) +
         to_three_places(grade.seconds) + " s" + (detail.empty() ? "" : "  " + detail);
}

std::string json_for(const Test& test, const Grade& grade, const std::string& detail) {
  return json::object({{"test", json::string(test.name)},
                       {"verdict", json::string(grade.verdict_text())},
                       {"seconds", to_three_places(grade.seconds)},
                       {"cpu_seconds", to_three_places(grade.processor_seconds)},
                       {"megabytes", to_three_places(grade.megabytes)},
                       {"detail", detail.empty() ? "null" : json::string(detail)}});
}

// A program may rely on the statement's exact format, so a test in another format can fail it
// unfairly.
bool departs_from_the_format(const Test& test) {
  std::string exact;
  try {
    for (const Board& board : boards_in(test.board_path)) exact += board_text(board);
  } catch (const InputError&) {
    // check_answer_files() reports a malformed board.
    return false;
  }
  const std::string given = plain_text(contents_of(test.board_path));
  return given != exact && given + "\n" != exact;
}

void tell_notes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) tell("game.exe: " + note + "\n");
}

}  // namespace

ExitStatus judge_command(const Request& request) {
  if (request.operands.size() < 2)
    throw Failure("judge takes a folder of tests and a program: FOLDER PROGRAM [ARGUMENT...]");
  system::catch_interrupts();
  const Contestant contestant =
      contestant_for({request.operands.begin() + 1, request.operands.end()}, request);
  const auto [tests, notes] = find_tests(request.operands.front());
  tell_notes(notes);
  const AnswerFindings found = check_answer_files(tests);
  tell_notes(found.notes);
  tell_notes(found.faults);
  if (!found.faults.empty())
    throw Failure("nothing was graded, because a wrong answer file would give a false score");
  std::size_t name_width = 0;
  for (const Test& test : tests) name_width = std::max(name_width, test.name.size());

  std::vector<Test> failed;
  std::string last_remarks;
  for (const Test& test : tests) {
    const std::string expected = request.cases ? as_cases(test.answers) : test.answers;
    const Grade grade = contestant.grade(plain_text(contents_of(test.board_path)), expected);
    const std::string detail = detail_of(grade, expected);
    print(
        (request.json ? json_for(test, grade, detail) : line_for(test, grade, detail, name_width)) +
        "\n");
    if (grade.verdict != Grade::Verdict::accepted) failed.push_back(test);
    if (remarks_text(grade) != last_remarks) tell(last_remarks = remarks_text(grade));
  }

  const auto odd = std::find_if(failed.begin(), failed.end(), departs_from_the_format);
  if (odd != failed.end()) {
    tell_notes({printable(odd->board_path) + " is not in the statement's exact format, which may " +
                "be why it failed; game.exe validate says how"});
  }
  const std::string score = std::to_string(tests.size() - failed.size());
  const std::string all = std::to_string(tests.size());
  print((request.json ? json::object({{"score", score}, {"tests", all}})
                      : "score: " + score + " of " + all) +
        "\n");
  return failed.empty() ? ExitStatus::answered : ExitStatus::rejected;
}

}  // namespace game
