#include <new>

#include "cli/commands/commands.hpp"
#include "cli/destinations.hpp"
#include "cli/input_files.hpp"
#include "cli/picture_file.hpp"
#include "cli/report.hpp"
#include "cli/search.hpp"
#include "cli/task_files.hpp"
#include "cli/terminal.hpp"
#include "io/write/drawing.hpp"
#include "io/write/text_writer.hpp"
#include "os/output.hpp"

namespace game {
namespace {

// Answers the boards of one run. Standard output gets each answer at once. An output file is
// written at the end, so that bad input never leaves it with only some of the answers. The list of
// --all may be too long to keep in memory, so it is written as it grows.
class Run {
 public:
  explicit Run(const Request& request) : request_(request), stopwatch_(request.time_limit) {}

  ExitStatus solve() {
    try {
      request_.operands.empty() ? solve_default_input() : solve_named_files();
    } catch (const Failure&) {
      // A reader such as `head` closes the pipe when it has all the routes that it wants.
      if (!list_ || !list_->is_closed_pipe()) throw;
    }
    return status_;
  }

 private:
  void solve_named_files() {
    system::catch_interrupts();
    const std::vector<std::string>& paths = request_.operands;
    // Opening a missing file throws now, and not after the work on the files before it.
    try {
      for (const std::string& path : paths) {
        if (path != "-" && system::identify(path).kind == system::Kind::absent)
          Input(path, stopwatch_).get();
      }
    } catch (const Failure& failure) {
      throw Failure(failure.what() + std::string(paths.size() > 1 ? "; no file was read" : ""));
    }
    choose_destinations(paths, request_.output.value_or("-"));
    write_files_after([&] {
      read_each(paths, [&](const std::string& path) {
        Input input(path, stopwatch_);
        answer_boards(input, &path == &paths.back());
      });
    });
  }

  void solve_default_input() {
    TaskFiles files(request_, stopwatch_);
    choose_destinations(files.inputs(), files.destination());
    Input& input = files.open(stopwatch_);
    keeps_answers_ = keeps_answers_ || files.wants_copy();
    try {
      write_files_after([&] { answer_boards(input, true); });
    } catch (const Stop&) {
      files.write_copy(answers_);
      throw;
    } catch (...) {
      files.clear_copy();
      throw;
    }
    files.write_copy(answers_);
  }

  void choose_destinations(const std::vector<std::string>& inputs, const std::string& destination) {
    if (destination == "-" && request_.svg == "-" && request_.json)
      throw Failure(
          "the picture and the JSON cannot both go to stdout; name a file for --svg or -o");
    destination_ = destination;
    keeps_answers_ = destination != "-";
    Destinations destinations(inputs);
    destinations.add(destination, request_.output ? MayReplace::no_board : MayReplace::any_file);
    if (!request_.output) destinations.keep_files();
    if (request_.svg) destinations.add(*request_.svg, MayReplace::only_a_picture);
    in_colour_ = request_.draw && destination == "-" && may_use_colour();
  }

  // A run that is stopped still writes the answers that it has. A run that fails writes none, but
  // keeps the routes that --all has already listed.
  void write_files_after(const std::function<void()>& task) {
    try {
      task();
    } catch (const Stop& stop) {
      write_files();
      throw Stop(stop.what() + dropped_boards_text());
    } catch (const std::bad_alloc&) {
      write_files();
      throw Stop("out of memory" + dropped_boards_text());
    } catch (...) {
      if (list_) list_->finish();
      throw;
    }
    write_files();
  }

  std::string dropped_boards_text() const {
    if (boards_ == 0 || is_last_board_) return "";
    return "; any boards after " + board_name_ + " were not answered";
  }

  void write_files() {
    if (request_.all) return list().finish();
    if (destination_ != "-") write_file(destination_, answers_);
    if (request_.svg && boards_ > 0) picture_.write(*request_.svg);
  }

  void answer_boards(Input& input, bool is_last_input) {
    BoardReader reader(input, input.name());
    for (PosedBoard posed; reader.read(posed);) {
      if (!posed.note.empty()) tell(posed.note + "\n");
      ++boards_;
      board_name_ = "board " + std::to_string(posed.index) + " of " + posed.file;
      const Stopwatch this_board;
      const Counted found = search(posed, stopwatch_.limited_to(request_.board_time_limit));
      const double seconds = this_board.seconds();
      if (!request_.all) show(posed, found);
      if (request_.stats) tell(stats_text(found.result.work, seconds));
      if (is_as_asked(found)) continue;
      if (found.result.out_of_memory || stopwatch_.says_stop()) {
        is_last_board_ = is_last_input && stopwatch_.says_stop() && is_at_end(reader);
        throw Stop(why_stopped(found.result, request_));
      }
      tell("game.exe: " + board_name_ + " was stopped at the time limit for a board\n");
      status_ = ExitStatus::stopped;
    }
  }

  // Whether the input is known to hold nothing more. A stopped run does not wait for a pipe.
  static bool is_at_end(BoardReader& reader) {
    try {
      PosedBoard next;
      return !reader.read(next);
    } catch (const std::exception&) {
      return false;
    }
  }

  Counted search(const PosedBoard& posed, const Stopwatch& stopwatch) {
    if (!request_.all) return search_with_progress(posed.board, request_, stopwatch);
    if (boards_ > 1) list().write("\n");
    return search_with_progress(posed.board, request_, stopwatch, [&](const Route& route) {
      list().write(route_text(route, posed.dialect) + "\n");
    });
  }

  // The list is opened at its first use, so that a bad first board leaves an old file as it was.
  Output& list() { return list_ ? *list_ : list_.emplace(destination_); }

  // Whether the search found all that the request asks for.
  bool is_as_asked(const Counted& found) const {
    const bool has_enough_routes = found.count.complete || found.count.routes == request_.most;
    if (request_.all) return has_enough_routes;
    const bool has_answer = found.result.status != Status::stopped ||
                            (found.result.has_route && request_.options.any_route);
    return has_answer && (!request_.count || has_enough_routes);
  }

  // The answer is stored first, so that it is kept if memory runs out for a picture.
  void show(const PosedBoard& posed, const Counted& found) {
    put(report(posed, found, request_, boards_));
    if (request_.draw) {
      put(drawing(posed.board, found.result, {request_.ascii, in_colour_}, found.count.starts));
      if (destination_ == "-") say_if_too_wide(posed.board);
    }
    if (request_.svg) picture_.add(posed, found.result, found.count.starts);
  }

  void put(const std::string& text) {
    if (keeps_answers_) answers_ += text;
    if (destination_ == "-" && request_.svg != "-") print(text);
  }

  const Request& request_;
  Stopwatch stopwatch_;
  // Where the answers go: a path, or "-" for standard output.
  std::string destination_;
  bool keeps_answers_ = false;
  bool in_colour_ = false;
  long long boards_ = 0;
  // The latest board's name in a message, such as "board 2 of game.in".
  std::string board_name_;
  bool is_last_board_ = false;
  ExitStatus status_ = ExitStatus::answered;
  std::string answers_;
  std::optional<Output> list_;
  PictureFile picture_;
};

}  // namespace

ExitStatus solve_command(const Request& request) { return Run(request).solve(); }

}  // namespace game
