#include "cli/progress.hpp"

#include "cli/opening.hpp"
#include "io/text/input_error.hpp"
#include "os/output.hpp"
#include "solver/loss.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

std::string state_text(const Result& so_far) {
  if (so_far.has_route) return "best so far " + count_of(so_far.route.rolls(), "roll");
  if (so_far.settled == 0) return "no route yet";
  return std::to_string(static_cast<int>(100 * so_far.settled)) + "% of the board settled";
}

class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (shown_ > 0) tell("\r" + std::string(shown_, ' ') + "\r");
  }

  void update(const Result& so_far) {
    const double seconds = stopwatch_.seconds();
    if (seconds < next_update_) return;
    next_update_ += 1;
    if (!system::is_terminal(system::standard_error)) return;
    std::string line = "searching for " + std::to_string(static_cast<long long>(seconds)) +
                       " s: " + state_text(so_far) + "; Ctrl-C stops";
    if (line.size() < shown_) line.resize(shown_, ' ');
    shown_ = line.size();
    tell("\r" + line);
  }

 private:
  Stopwatch stopwatch_;
  double next_update_ = 1;
  std::size_t shown_ = 0;
};

}  // namespace

Result solve_with_progress(const Board& board, const Request& request, const Stopwatch& stopwatch) {
  if (stopwatch.says_stop()) return {};
  ProgressLine progress;
  Options options = request.options;
  options.keep_going = [&](const Result& so_far) {
    progress.update(so_far);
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
