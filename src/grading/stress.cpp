#include "grading/stress.hpp"

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "base/text.hpp"
#include "grading/answer_files.hpp"
#include "io/write/text_writer.hpp"
#include "os/stopwatch.hpp"
#include "setter/tests/difficulty.hpp"
#include "setter/tests/shrink.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

using Boards = std::vector<Board>;

std::string text_of(const Boards& boards) {
  std::string text;
  for (const Board& board : boards) text += board_text(board);
  return text;
}

// Returns nothing if the user interrupts the run.
std::optional<Trial> try_boards(const StressTest& test, const Boards& boards) {
  std::vector<Result> results;
  std::string expected;
  for (const Board& board : boards) {
    results.push_back(solve(board));
    expected += (expected.empty() ? "" : " ") + answer_text(results.back());
  }
  if (test.has_cases) expected = as_cases(expected);
  const auto grade = test.contestant.grade(text_of(boards), expected, size_of(boards));
  if (!grade) return std::nullopt;
  return Trial{boards, results, expected, *grade};
}

// Replaces the failure with a smaller one that has the same verdict. Returns false if it had to
// stop before it had tried everything.
bool shrink_failure(const StressTest& test, Trial& failure) {
  const Stopwatch stopwatch(seconds_for_shrinking);
  std::set<std::string> tried;
  bool is_cut_short = false;
  shrink_together(failure.boards, [&](const Boards& boards, const Board* changed) {
    is_cut_short = is_cut_short || stopwatch.says_stop();
    if (is_cut_short || !tried.insert(text_of(boards)).second) return false;
    if (changed != nullptr && !is_quick_without_pruning(*changed)) return false;
    test.show_progress("shrinking a failure");
    const std::optional<Trial> trial = try_boards(test, boards);
    is_cut_short = !trial;
    if (!trial || trial->grade.verdict != failure.grade.verdict) return false;
    failure = *trial;
    return true;
  });
  return !is_cut_short;
}

}  // namespace

StressOutcome StressTest::run() const {
  // A run with cases has more than nine boards, so that the case numbers reach two digits.
  const int new_boards_in_a_run = has_cases ? 12 : 1;
  Random random(boards.seed);
  StressOutcome outcome;
  while (outcome.boards_passed < boards.count) {
    const int first = outcome.boards_passed;
    const int end = std::min(boards.count, first + new_boards_in_a_run);
    show_progress(std::to_string(first) + " of " + count_of(boards.count, "board") + " passed");
    Boards batch;
    for (int number = first; number < end; ++number) batch.push_back(boards.board(number));
    // State that a program keeps from one case to the next shows best between boards that differ
    // much in size, so a few earlier boards are mixed in.
    for (int extra = 0; has_cases && extra < 4; ++extra)
      batch.push_back(boards.board(random.below(end)));
    random.shuffle(batch);

    std::optional<Trial> trial = try_boards(*this, batch);
    if (!trial) break;
    if (trial->grade.verdict != Grade::Verdict::accepted) {
      outcome.was_shrinking_cut_short = !shrink_failure(*this, *trial);
      outcome.failure = trial;
      break;
    }
    outcome.boards_passed = end;
  }
  return outcome;
}

}  // namespace game
