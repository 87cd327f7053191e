#include "grading/stress.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "base/text.hpp"
#include "grading/keys.hpp"
#include "io/write/text_writer.hpp"
#include "os/stopwatch.hpp"
#include "setter/tests/difficulty.hpp"
#include "setter/tests/shrink.hpp"
#include "setter/tests/stress_boards.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

using Boards = std::vector<Board>;

std::optional<Fault> try_run(const StressTest& test, const Boards& boards) {
  Fault fault{boards, {}, "", {}};
  std::string input;
  for (const Board& board : boards) {
    fault.results.push_back(solve(board));
    input += board_text(board);
    fault.key += (fault.key.empty() ? "" : " ") + answer_text(fault.results.back());
  }
  if (test.has_cases) fault.key = as_cases(fault.key);
  fault.grade = test.contestant.grade(
      input, fault.key, {test.limits.seconds * size_of(boards), test.limits.megabytes});
  if (fault.grade.verdict == Grade::Verdict::accepted) return std::nullopt;
  return fault;
}

void shrink_fault(const StressTest& test, Fault& fault) {
  // Each trial of a slow program may take its whole time limit.
  double seconds_left = 20;
  shrink_together(fault.boards, [&](const Boards& boards, const Board* changed) {
    if (seconds_left <= 0 || (changed != nullptr && !is_fair(*changed))) return false;
    test.show("shrinking a failure");
    const Stopwatch stopwatch;
    const std::optional<Fault> smaller = try_run(test, boards);
    seconds_left -= stopwatch.seconds();
    if (smaller) fault = *smaller;
    return smaller.has_value();
  });
}

}  // namespace

std::optional<Fault> StressTest::run() const {
  // Over nine, so that the case numbers reach two digits.
  const int new_boards_in_a_run = has_cases ? 12 : 1;
  Random random(seed);
  Boards tried;
  while (size_of(tried) < stress_boards) {
    show(std::to_string(tried.size()) + " of " + count_of(stress_boards, "board") + " passed");
    Boards boards;
    while (size_of(boards) < new_boards_in_a_run && size_of(tried) < stress_boards) {
      tried.push_back(stress_board(size_of(tried), seed));
      boards.push_back(tried.back());
    }
    // What a board leaves behind shows when the next is smaller, or larger, or has another answer.
    for (int earlier = 0; has_cases && earlier < 4; ++earlier) boards.push_back(random.pick(tried));
    random.shuffle(boards);

    std::optional<Fault> fault = try_run(*this, boards);
    if (!fault) continue;
    try {
      shrink_fault(*this, *fault);
    } catch (const Stopped&) {
      // The smallest so far is still a failure.
    }
    return fault;
  }
  return std::nullopt;
}

}  // namespace game
