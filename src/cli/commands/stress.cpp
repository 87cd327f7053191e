#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/grading.hpp"
#include "cli/status_line.hpp"
#include "grading/answer_files.hpp"
#include "grading/stress_boards.hpp"
#include "io/write/text_writer.hpp"
#include "puzzle/limits.hpp"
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

// Tries a program on many boards, and shrinks the first board on which it fails. With --cases, each
// run of the program gets several boards.
class StressTest {
 public:
  explicit StressTest(const Request& request)
      : contestant_(contestant_for(request.operands, request)),
        boards_{request.boards.value_or(300), request.max_size.value_or(statement_limit),
                request.seed.value_or(default_seed)},
        has_cases_(request.cases) {}

  ExitStatus run() {
    // A run with cases has more than nine boards, so that the case numbers reach two digits.
    const int new_boards_in_a_run = has_cases_ ? 12 : 1;
    Random random(boards_.seed);
    for (int first = 0; first < boards_.count; first += new_boards_in_a_run) {
      const std::string passed =
          std::to_string(first) + " of " + count_of(boards_.count, "board") + " passed";
      status_.update("testing", passed);
      Trial trial;
      try {
        trial =
            try_boards(batch(first, std::min(boards_.count, first + new_boards_in_a_run), random));
      } catch (const Stop&) {
        throw Stop("interrupted after " + passed);
      }
      if (trial.grade.verdict == Grade::Verdict::accepted) continue;
      const std::string note = shrink_failure(trial);
      status_.wipe();
      report(trial);
      tell(note);
      return ExitStatus::rejected;
    }
    status_.wipe();
    tell("no failure on " + count_of(boards_.count, "board") + "\n");
    return ExitStatus::answered;
  }

 private:
  // One run of the program, with the right results for its boards.
  struct Trial {
    Boards boards;
    std::vector<Result> results;
    std::string expected;
    Grade grade;
  };

  Boards batch(int first, int end, Random& random) const {
    Boards boards;
    for (int number = first; number < end; ++number) boards.push_back(boards_.board(number));
    // State that a program keeps from one case to the next shows best between boards that differ
    // much in size, so a few earlier boards are mixed in.
    for (int extra = 0; has_cases_ && extra < 4; ++extra)
      boards.push_back(boards_.board(random.below(end)));
    random.shuffle(boards);
    return boards;
  }

  Trial try_boards(const Boards& boards) const {
    std::vector<Result> results;
    std::string expected;
    for (const Board& board : boards) {
      results.push_back(solve(board));
      expected += (expected.empty() ? "" : " ") + answer_text(results.back());
    }
    if (has_cases_) expected = as_cases(expected);
    return {boards, results, expected,
            contestant_.grade(text_of(boards), expected, size_of(boards))};
  }

  // Replaces the failure with a smaller one that has the same verdict. Returns a line for the user
  // if it had to stop before it had tried everything, and otherwise an empty text.
  std::string shrink_failure(Trial& failure) {
    constexpr int most_seconds = 20;
    const Stopwatch stopwatch(most_seconds);
    std::set<std::string> tried;
    try {
      shrink_together(failure.boards, [&](const Boards& boards, const Board* changed) {
        if (stopwatch.says_stop()) throw Stop();
        if (!tried.insert(text_of(boards)).second) return false;
        if (changed != nullptr && !is_quick_without_pruning(*changed)) return false;
        status_.update("testing", "shrinking a failure");
        const Trial trial = try_boards(boards);
        if (trial.grade.verdict != failure.grade.verdict) return false;
        failure = trial;
        return true;
      });
      return "";
    } catch (const Stop&) {
      return "shrinking was cut short " +
             (system::was_interrupted() ? "by the interrupt"
                                        : "after " + std::to_string(most_seconds) + " s") +
             ", so a smaller board may fail too\n";
    }
  }

  // The boards go to stdout, so that they can be saved as a test. The explanation goes to stderr.
  void report(const Trial& failure) const {
    print(text_of(failure.boards));
    tell(std::string(failure.grade.verdict_text()) + ": expected " +
         (has_cases_ ? "'" + failure.expected + "'" : failure.expected) + ", got " +
         failure.grade.observed + "\n" + remarks_text(failure.grade));
    for (std::size_t i = 0; i < failure.boards.size(); ++i) {
      const Result& result = failure.results[i];
      tell((has_cases_ ? "case " + std::to_string(i + 1) + ": " : "") +
           (result.has_route ? "a shortest route: " + route_text(result.route, Dialect::contest)
                             : explanation(failure.boards[i], result)) +
           "\n");
    }
  }

  Contestant contestant_;
  StressBoards boards_;
  bool has_cases_;
  StatusLine status_;
};

}  // namespace

ExitStatus stress_command(const Request& request) {
  if (request.operands.empty()) throw Failure("stress takes a program: PROGRAM [ARGUMENT...]");
  system::catch_interrupts();
  return StressTest(request).run();
}

}  // namespace game
