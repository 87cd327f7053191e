#include "cli/progress.hpp"

#include "cli/output.hpp"
#include "io/text/input_error.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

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
    std::string line = "searching for " + std::to_string(static_cast<long long>(seconds)) + " s: " +
                       (so_far.has_route ? "best so far " + count_of(so_far.route.rolls(), "roll")
                                         : "no route yet") +
                       "; Ctrl-C stops";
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
  return solve(board, options);
}

std::string stats_text(const Work& work, double seconds) {
  return "work " + std::to_string(work.total()) + ": roll search " +
         std::to_string(work.roll_search) + " (" + count_of(work.rolls_tried, "roll") +
         "), order search " + std::to_string(work.order_search) + " (" +
         count_of(work.conflicts, "conflict") + "), matching " + std::to_string(work.matching) +
         "; time " + std::to_string(seconds) + " s\n";
}

}  // namespace game
