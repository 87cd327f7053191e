#include "cli/progress.hpp"

#include "cli/opening.hpp"
#include "cli/status_line.hpp"
#include "io/text/input_error.hpp"
#include "solver/loss.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

std::string state_text(const Result& so_far) {
  if (so_far.has_route) return "best so far " + count_of(so_far.route.rolls(), "roll");
  if (so_far.settled == 0) return "no route yet";
  return std::to_string(static_cast<int>(100 * so_far.settled)) + "% of the board settled";
}

}  // namespace

Result solve_with_progress(const Board& board, const Request& request, const Stopwatch& stopwatch) {
  if (stopwatch.says_stop()) return {};
  StatusLine status;
  Options options = request.options;
  options.keep_going = [&](const Result& so_far) {
    status.update("searching", state_text(so_far));
    return !stopwatch.says_stop();
  };
  if (request.from) options.opening = opening_on(board, *request.from);
  Result result = solve(board, options);
  if (request.from && request.explain && result.status == Status::impossible)
    result.loss = find_loss(board, options);
  return result;
}

std::string stats_text(const Work& work, double seconds) {
  return "work " + std::to_string(work.total()) + ": roll search " +
         std::to_string(work.roll_search) + " (" + count_of(work.rolls_tried, "roll") +
         "), order search " + std::to_string(work.order_search) + " (" +
         count_of(work.conflicts, "conflict") + "), matching " + std::to_string(work.matching) +
         (work.probing == 0 ? "" : ", probing " + std::to_string(work.probing)) + "; time " +
         std::to_string(seconds) + " s\n";
}

}  // namespace game
