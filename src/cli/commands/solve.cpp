#include <new>

#include "cli/commands/commands.hpp"
#include "cli/destinations.hpp"
#include "cli/picture_file.hpp"
#include "cli/progress.hpp"
#include "cli/report.hpp"
#include "cli/task_files.hpp"
#include "cli/terminal.hpp"
#include "io/write/drawing.hpp"
#include "io/write/text_writer.hpp"
#include "os/output.hpp"

namespace game {
namespace {

using system::Kind;

// Answers the boards of one run. Standard output gets each answer at once. Files are written at
// the end, so that bad input never leaves a part of the answers in one; but a list of routes is
// written as it grows.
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
    } catch (const std::bad_alloc&) {
      write_files();
      throw Stopped(std::string("out of memory in ") + step_);
    }
    write_files();
  }

  void write_files() {
    if (request_.all) return list().finish();
    if (destination_ != "-") write_file(destination_, answers_);
    if (!request_.svg || boards_ == 0) return;
    picture_.write(*request_.svg);
  }

  void answer_boards(Input& input) {
    BoardReader reader(input, input.name());
    for (PosedBoard posed; reader.read(posed); step_ = reading) {
      if (!posed.note.empty()) tell(posed.note + "\n");
      ++boards_;
      step_ = "solving a board";
      const Stopwatch this_board;
      const Counted found = search(posed);
      const double seconds = this_board.seconds();
      step_ = "writing an answer or its picture";
      if (!request_.all) show(posed, found);
      if (request_.stats) tell(stats_text(found.result.work, seconds));
      if (!is_as_asked(found)) throw stop_of(found.result, request_);
    }
  }

  Counted search(const PosedBoard& posed) {
    if (request_.count) return count_with_progress(posed.board, request_, stopwatch_);
    if (!request_.all) return {solve_with_progress(posed.board, request_, stopwatch_), {}};
    if (boards_ > 1) list().write("\n");
    return count_with_progress(posed.board, request_, stopwatch_, [&](const Route& route) {
      list().write(route_text(route, posed.dialect) + "\n");
    });
  }

  // It is opened late, so that a bad board leaves an old file as it was.
  Output& list() { return list_ ? *list_ : list_.emplace(destination_); }

  bool is_as_asked(const Counted& found) const {
    const bool has_enough_routes = found.count.complete || found.count.routes == request_.most;
    if (request_.all) return has_enough_routes;
    const bool has_answer = found.result.status != Status::stopped ||
                            (found.result.has_route && request_.options.any_route);
    return has_answer && (!request_.count || has_enough_routes);
  }

  // The answer goes first, so that it is kept if there is no memory for a picture.
  void show(const PosedBoard& posed, const Counted& found) {
    put(report(posed, found, request_, boards_));
    if (request_.draw) {
      put(drawing(posed.board, found.result, {request_.ascii, in_colour_}, found.count.starts));
      if (destination_ == "-") say_if_too_wide(posed.board);
    }
    if (request_.svg) picture_.add(posed.board, found.result, found.count.starts);
  }

  void put(const std::string& text) {
    if (keeps_answers_) answers_ += text;
    if (destination_ == "-" && request_.svg != "-") print(text);
  }

  const Request& request_;
  Stopwatch stopwatch_;
  // A path, or "-" for standard output.
  std::string destination_;
  bool keeps_answers_ = false;
  bool in_colour_ = false;
  static constexpr const char* reading = "reading a board";
  // What is being done, should memory run out.
  const char* step_ = reading;
  long long boards_ = 0;
  std::string answers_;
  std::optional<Output> list_;
  PictureFile picture_;
};

}  // namespace

ExitStatus solve_command(const Request& request) {
  try {
    if (request.operands.empty()) {
      Run(request).solve_default_input();
    } else {
      Run(request).solve_named_files();
    }
  } catch (const ClosedPipe&) {
    // A reader such as head has all the routes that it wants.
    if (!request.all) throw;
  }
  return ExitStatus::answered;
}

}  // namespace game
