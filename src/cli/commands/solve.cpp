#include "cli/commands/commands.hpp"
#include "cli/destinations.hpp"
#include "cli/picture_file.hpp"
#include "cli/progress.hpp"
#include "cli/report.hpp"
#include "cli/task_files.hpp"
#include "cli/terminal.hpp"
#include "os/output.hpp"

namespace game {
namespace {

using system::Kind;

// Answers the boards of one run. Standard output gets each answer at once. Files are written at
// the end, so that bad input never leaves a part of the answers in one.
class Run {
 public:
  explicit Run(const Request& request) : request_(request), stopwatch_(request.time_limit) {}

  void solve_named_files() {
    system::catch_interrupts();
    // A file that is missing is better reported before the work than after it.
    for (const std::string& path : request_.operands) {
      if (path != "-" && system::identify(path).kind == Kind::absent) Input(path, stopwatch_).get();
    }
    prepare(request_.operands, request_.output.value_or("-"));
    finish_after([&] {
      for (const std::string& path : request_.operands) {
        Input input(path, stopwatch_);
        answer_boards(input);
      }
    });
  }

  void solve_default_input() {
    TaskFiles files(request_, stopwatch_);
    prepare(files.inputs(), files.destination());
    Input& input = files.open();
    keeps_answers_ = keeps_answers_ || files.wants_copy();
    try {
      finish_after([&] { answer_boards(input); });
    } catch (const Stopped&) {
      files.write_copy(answers_);
      throw;
    } catch (...) {
      files.clear_copy();
      throw;
    }
    files.write_copy(answers_);
  }

 private:
  void prepare(const std::vector<std::string>& inputs, const std::string& destination) {
    if (destination == "-" && request_.svg == "-" && request_.json)
      throw Failure(
          "the picture and the JSON cannot both go to stdout; name a file for --svg or -o");
    destination_ = destination;
    keeps_answers_ = destination != "-";
    Destinations destinations(inputs);
    destinations.add(destination);
    if (!request_.output) destinations.keep_files();
    if (request_.svg) destinations.add(*request_.svg);
    in_colour_ = request_.draw && destination == "-" && may_use_colour();
  }

  // A run that is stopped still writes what it has.
  template <typename Task>
  void finish_after(Task task) {
    try {
      task();
    } catch (const Stopped&) {
      write_files();
      throw;
    }
    write_files();
  }

  void write_files() {
    if (destination_ != "-") write_file(destination_, answers_);
    if (!request_.svg || boards_ == 0) return;
    picture_.write(*request_.svg);
  }

  void answer_boards(Input& input) {
    BoardReader reader(input, input.name());
    for (PosedBoard posed; reader.read(posed);) {
      if (!posed.note.empty()) tell(posed.note + "\n");
      const Stopwatch this_board;
      const Result result = solve_with_progress(posed.board, request_, stopwatch_);
      const double seconds = this_board.seconds();
      const std::string text = report(posed, result, request_, ++boards_, in_colour_);
      if (keeps_answers_) answers_ += text;
      if (destination_ == "-" && request_.svg != "-") print(text);
      if (request_.draw && destination_ == "-") say_if_too_wide(posed.board);
      if (request_.svg) picture_.add(posed.board, result, {});
      if (request_.stats) tell(stats_text(result.work, seconds));

      const bool is_as_asked = result.has_route && request_.options.any_route;
      if (result.status == Status::stopped && !is_as_asked) throw Stopwatch::stop();
    }
  }

  const Request& request_;
  Stopwatch stopwatch_;
  // A path, or "-" for standard output.
  std::string destination_;
  bool keeps_answers_ = false;
  bool in_colour_ = false;
  long long boards_ = 0;
  std::string answers_;
  PictureFile picture_;
};

}  // namespace

ExitStatus solve_command(const Request& request) {
  if (request.operands.empty()) {
    Run(request).solve_default_input();
  } else {
    Run(request).solve_named_files();
  }
  return ExitStatus::answered;
}

}  // namespace game
