#include "grading/stress.hpp"

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/grading.hpp"
#include "cli/status_line.hpp"
#include "io/write/text_writer.hpp"
#include "puzzle/limits.hpp"

namespace game {
namespace {

// The boards go to stdout, so that they can be saved as a test. The explanation goes to stderr.
void report_failure(const Trial& failure, bool has_cases) {
  std::string solutions;
  for (std::size_t i = 0; i < failure.boards.size(); ++i) {
    print(board_text(failure.boards[i]));
    const Result& result = failure.results[i];
    solutions +=
        (has_cases ? "case " + std::to_string(i + 1) + ": " : "") +
        (result.has_route ? "a shortest route: " + route_text(result.route, Dialect::contest)
                          : explanation(failure.boards[i], result)) +
        "\n";
  }
  tell(std::string(failure.grade.verdict_text()) + ": expected " +
       (has_cases ? "'" + failure.expected + "'" : failure.expected) + ", got " +
       failure.grade.observed + "\n" + remarks_text(failure.grade) + solutions);
}

}  // namespace

ExitStatus stress_command(const Request& request) {
  if (request.operands.empty()) throw Failure("stress takes a program: PROGRAM [ARGUMENT...]");
  system::catch_interrupts();
  const Contestant contestant = contestant_for(request.operands, request);
  const StressBoards boards{request.boards.value_or(300),
                            request.max_size.value_or(statement_limit), request.seed};
  StatusLine status;
  const auto show_progress = [&](const std::string& state) { status.update("testing", state); };
  const StressOutcome outcome = StressTest{contestant, boards, request.cases, show_progress}.run();
  status.wipe();

  if (outcome.failure) {
    report_failure(*outcome.failure, request.cases);
    if (outcome.was_shrinking_cut_short) {
      tell("shrinking was cut short " +
           (system::was_interrupted() ? "by the interrupt"
                                      : "after " + std::to_string(seconds_for_shrinking) + " s") +
           ", so a smaller board may fail too\n");
    }
    return ExitStatus::rejected;
  }
  if (outcome.boards_passed < boards.count) {
    tell("game.exe: interrupted after " + std::to_string(outcome.boards_passed) + " of " +
         count_of(boards.count, "board") + " passed\n");
    return ExitStatus::stopped;
  }
  tell("no failure on " + count_of(boards.count, "board") + "\n");
  return ExitStatus::answered;
}

}  // namespace game
