#include "grading/answer_files.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <sstream>

#include "base/printable.hpp"
#include "grading/plain_text.hpp"
#include "io/text/input_error.hpp"
#include "io/write/text_writer.hpp"
#include "os/stopwatch.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

std::vector<std::string> split(const std::string& words) {
  std::istringstream stream(words);
  return {std::istream_iterator<std::string>(stream), {}};
}

// Even a search that was stopped contradicts an answer if it found a route that does better.
bool contradicts(const Result& result, const std::string& answer) {
  if (result.status != Status::stopped) return answer != answer_text(result);
  int rolls = -1;
  std::from_chars(answer.data(), answer.data() + answer.size(), rolls);
  return result.has_route && (rolls < 0 || rolls > result.route.rolls());
}

class AnswerChecker {
 public:
  // Describes each thing that is wrong with the test's answer file.
  std::vector<std::string> faults_of(const Test& test) {
    const std::vector<Board> boards = boards_in(test.board_path);
    const std::vector<std::string> answers = split(bare_answers(test.answers));
    std::vector<std::string> faults;
    std::string right_answers;
    bool is_checked = true;
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const Result result = solve_within_budget(boards[i]);
      right_answers += (i == 0 ? "" : ", ") + answer_text(result);
      is_checked = is_checked && result.status != Status::stopped;
      if (i >= answers.size() || !contradicts(result, answers[i])) continue;
      faults.push_back("says " + quote(answers[i]) +
                       (boards.size() > 1 ? " for board " + std::to_string(i + 1) : "") +
                       ", but the answer is " + answer_text(result));
    }
    if (answers.size() != boards.size()) {
      return {"has " + count_of(size_of(answers), "word") + ", " + quote(test.answers) + ", for " +
              count_of(size_of(boards), "board") + "; it should say " + right_answers};
    }
    unchecked_ += is_checked || !faults.empty() ? 0 : 1;
    return faults;
  }

  int unchecked() const { return unchecked_; }

 private:
  Result solve_within_budget(const Board& board) {
    // Every board has an allowance of its own, which is enough for an ordinary board. A hard board
    // may also use a third of what is left of the spare work, which all boards share.
    constexpr std::int64_t allowance = 1000000;
    const std::int64_t budget = allowance + spare_work_ / 3;
    Options options;
    options.keep_going = [&](const Result& so_far) {
      return so_far.work.total() < budget && !system::was_interrupted();
    };
    Result result = solve(board, options);
    if (system::was_interrupted()) throw Stopwatch::stop();
    spare_work_ -= std::clamp<std::int64_t>(result.work.total() - allowance, 0, spare_work_);
    return result;
  }

  std::int64_t spare_work_ = 100000000;
  int unchecked_ = 0;
};

}  // namespace

std::string read_answers(const std::string& path) {
  std::string answers = words_of(plain_text(contents_of(path)));
  if (answers.empty()) throw Failure("the answer file " + printable(path) + " is empty");
  return answers;
}

bool is_in_case_form(const std::string& words) { return words.rfind("Case", 0) == 0; }

std::string bare_answers(const std::string& words) {
  const std::vector<std::string> list = split(words);
  std::string bare;
  for (std::size_t i = 2; i < list.size(); i += 3) bare += (bare.empty() ? "" : " ") + list[i];
  return !bare.empty() && as_cases(bare) == words ? bare : words;
}

std::string as_cases(const std::string& words) {
  if (is_in_case_form(words)) return words;
  std::string cases;
  int number = 0;
  for (const std::string& answer : split(words))
    cases += (cases.empty() ? "Case " : " Case ") + std::to_string(++number) + ": " + answer;
  return cases;
}

AnswerFindings check_answer_files(const std::vector<Test>& tests) {
  AnswerChecker checker;
  AnswerFindings found;
  for (const Test& test : tests) {
    try {
      for (const std::string& fault : checker.faults_of(test))
        found.faults.push_back(printable(test.answer_path) + " " + fault);
    } catch (const InputError& error) {
      found.notes.push_back(error.what() + std::string("; so its answer file was not checked"));
    }
  }
  if (checker.unchecked() > 0)
    found.notes.push_back(count_of(checker.unchecked(), "answer file") +
                          " went unchecked, because the boards take too long to solve");
  return found;
}

}  // namespace game
