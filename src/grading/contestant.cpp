#include "grading/contestant.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <system_error>

#include "base/failure.hpp"
#include "base/printable.hpp"
#include "base/text.hpp"
#include "grading/answer_files.hpp"
#include "grading/command.hpp"
#include "grading/plain_text.hpp"
#include "grading/run_files.hpp"

namespace game {
namespace {

using system::Ending;

void add_error_lines(const RunFiles& run, Grade& grade) {
  for (const std::string& line : run.error_lines()) grade.remarks.push_back("stderr: " + line);
}

// The answer is known to have the right words, so it is enough to count those of each line.
bool has_one_case_to_a_line(const std::string& answer) {
  std::istringstream lines(answer);
  for (std::string line; std::getline(lines, line);) {
    const std::string words = words_of(line);
    if (!words.empty() && std::count(words.begin(), words.end(), ' ') != 2) return false;
  }
  return true;
}

void explain_missing_answer(const RunFiles& run, ProgramIo io, Grade& grade) {
  constexpr std::array<const char*, 3> places{
      "in game.out or on stdout", "in game.out under --io files", "on stdout under --io streams"};
  const std::string misplaced = run.misplaced_output();
  if (!misplaced.empty()) {
    grade.remarks.push_back("the program wrote " + misplaced + ", but the answer belongs " +
                            places[static_cast<std::size_t>(io)]);
  }
  add_error_lines(run, grade);
}

void compare_answer(const RunFiles& run, const std::string& expected, ProgramIo io, Grade& grade) {
  std::string answer;
  try {
    answer = run.answer();
  } catch (const Failure&) {
    grade.remarks.emplace_back("the file with the program's answer cannot be read");
  }
  const std::string words = words_of(answer);
  grade.verdict = Grade::Verdict::wrong_answer;
  grade.observed = words.empty() ? "no answer" : quote(words);
  if (words.empty()) {
    explain_missing_answer(run, io, grade);
  } else if (is_in_case_form(words) && !is_in_case_form(expected)) {
    grade.remarks.emplace_back("to grade a program that prints 'Case k: N', put --cases before it");
  } else if (words == expected && is_in_case_form(words) && !has_one_case_to_a_line(answer)) {
    grade.observed = "those words, but not each case on a line of its own";
  } else if (words == expected) {
    grade.verdict = Grade::Verdict::accepted;
  }
}

}  // namespace

const char* Grade::verdict_text() const {
  constexpr std::array<const char*, 5> texts{"accepted", "wrong answer", "time limit",
                                             "memory limit", "crash"};
  return texts[static_cast<std::size_t>(verdict)];
}

Contestant::Contestant(const std::vector<std::string>& command, const Rules& rules)
    : name_(command.front()), rules_(rules), runner_(prepare_launch(command, rules)) {}

Grade Contestant::grade(const std::string& boards, const std::string& expected,
                        int time_limits) const {
  if (system::was_interrupted()) throw Stopwatch::stop();
  const RunFiles run(boards, rules_.io);
  Ending ending;
  try {
    ending = runner_.run(run.folder(), rules_.seconds * time_limits);
  } catch (const std::system_error& error) {
    throw Failure("cannot start " + printable(name_) + ": " + system::describe(error.code()) +
                  "; give a compiled program, or an interpreter and its script");
  }
  if (ending.cause == Ending::Cause::interrupted || system::was_interrupted())
    throw Stopwatch::stop();

  Grade grade;
  grade.seconds = ending.wall_seconds;
  grade.processor_seconds = ending.processor_seconds;
  grade.megabytes = static_cast<double>(ending.peak_resident_bytes) / megabyte;
  const bool has_crashed = ending.cause == Ending::Cause::killed ||
                           (ending.cause == Ending::Cause::exited && ending.code != 0);
  const std::optional<int> limit = rules_.megabytes;
  if (limit && (ending.cause == Ending::Cause::out_of_memory || grade.megabytes > *limit)) {
    grade.verdict = Grade::Verdict::memory_limit;
    grade.observed = "over " + std::to_string(*limit) + " MB in use";
  } else if (limit && has_crashed && run.says_heap_is_full()) {
    grade.verdict = Grade::Verdict::memory_limit;
    grade.observed = "a full heap within the limit of " + std::to_string(*limit) + " MB";
    add_error_lines(run, grade);
  } else if (ending.cause == Ending::Cause::out_of_time) {
    grade.verdict = Grade::Verdict::time_limit;
    grade.observed = "no answer in time";
    if (2 * ending.processor_seconds < ending.wall_seconds) {
      grade.remarks.emplace_back(
          "the program used the processor for under half of that time: it was waiting, or the "
          "machine is busy");
    }
  } else if (ending.cause == Ending::Cause::too_much_output) {
    grade.verdict = Grade::Verdict::wrong_answer;
    grade.observed = "16 MB of output or more";
  } else if (has_crashed) {
    grade.verdict = Grade::Verdict::crash;
    grade.observed = ending.cause == Ending::Cause::killed
                         ? system::name_of_fault(ending.code)
                         : "exit status " + std::to_string(ending.code);
    for (const std::string& line : run.output_lines()) grade.remarks.push_back("stdout: " + line);
    add_error_lines(run, grade);
  } else {
    compare_answer(run, expected, rules_.io, grade);
  }
  return grade;
}

}  // namespace game
