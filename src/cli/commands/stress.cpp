#include "cli/commands/commands.hpp"
#include "grading/contestant.hpp"
#include "io/write/text_writer.hpp"
#include "os/output.hpp"
#include "os/stopwatch.hpp"
#include "setter/shrink.hpp"
#include "setter/test_set.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

using Verdict = Grade::Verdict;

// A board on which the program failed.
struct Fault {
  Board board;
  Result result;
  Grade grade;
};

std::optional<Fault> try_board(const Contestant& contestant, const Board& board) {
  const Result result = solve(board);
  const Grade grade = contestant.grade(board_text(board), answer_text(result));
  if (grade.verdict == Verdict::accepted) return std::nullopt;
  return Fault{board, result, grade};
}

void shrink_fault(const Contestant& contestant, Fault& fault) {
  // Each trial of a slow program may take its whole time limit.
  double seconds_left = 20;
  shrink(fault.board, [&](const Board& board) {
    if (seconds_left <= 0 || !is_fair(board)) return false;
    const Stopwatch stopwatch;
    const std::optional<Fault> smaller = try_board(contestant, board);
    seconds_left -= stopwatch.seconds();
    if (smaller) fault = *smaller;
    return smaller.has_value();
  });
}

void report_fault(const Fault& fault) {
  print(board_text(fault.board));
  tell(std::string(fault.grade.verdict_text()) + ": expected " + answer_text(fault.result) +
       ", got " + fault.grade.what_came + "\n" +
       (fault.result.has_route
            ? "a shortest route: " + route_text(fault.result.route, Dialect::contest)
            : explanation(fault.board, fault.result)) +
       "\n");
}

}  // namespace

ExitStatus stress_command(const Request& request) {
  if (request.operands.empty()) throw Failure("stress takes a program: PROGRAM [ARGUMENT...]");
  system::catch_interrupts();
  const Contestant contestant(request.operands, request.time_limit.value_or(1));
  for (int number = 0; number < stress_boards; ++number) {
    std::optional<Fault> fault = try_board(contestant, stress_board(number, request.seed));
    if (!fault) continue;
    try {
      shrink_fault(contestant, *fault);
    } catch (const Stopped&) {
      // The smallest so far is still a failure.
    }
    report_fault(*fault);
    return ExitStatus::rejected;
  }
  tell("no failure on " + count_of(stress_boards, "board") + "\n");
  return ExitStatus::answered;
}

}  // namespace game
