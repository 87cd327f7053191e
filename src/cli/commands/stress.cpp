#include "grading/stress.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/grading.hpp"
#include "cli/status_line.hpp"
#include "io/write/text_writer.hpp"
#include "setter/tests/stress_boards.hpp"

namespace game {
namespace {

void report_fault(const Fault& fault, bool has_cases) {
  std::string solutions;
  for (std::size_t i = 0; i < fault.boards.size(); ++i) {
    print(board_text(fault.boards[i]));
    const Result& result = fault.results[i];
    solutions +=
        (has_cases ? "case " + std::to_string(i + 1) + ": " : "") +
        (result.has_route ? "a shortest route: " + route_text(result.route, Dialect::contest)
                          : explanation(fault.boards[i], result)) +
        "\n";
  }
  tell(std::string(fault.grade.verdict_text()) + ": expected " +
       (has_cases ? "'" + fault.key + "'" : fault.key) + ", got " + fault.grade.what_came + "\n" +
       remarks_text(fault.grade) + solutions);
}

}  // namespace

ExitStatus stress_command(const Request& request) {
  if (request.operands.empty()) throw Failure("stress takes a program: PROGRAM [ARGUMENT...]");
  system::catch_interrupts();
  const Contestant contestant = contestant_for(request.operands);
  std::optional<Fault> fault;
  {
    StatusLine status;
    fault = StressTest{
        contestant, limits_of(request), request.seed, request.cases, [&](const std::string& state) {
          status.update("testing", state);
        }}.run();
  }
  if (!fault) {
    tell("no failure on " + count_of(stress_boards, "board") + "\n");
    return ExitStatus::answered;
  }
  report_fault(*fault, request.cases);
  return ExitStatus::rejected;
}

}  // namespace game
