#include <cstdlib>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/report.hpp"
#include "cli/streams.hpp"
#include "cli/watched_solve.hpp"
#include "io/svg_writer.hpp"

namespace game {
namespace {

using system::Kind;

// Nobody presses Ctrl-C at a judge, and some judges kill a program that prepares for it. They are
// the ones that give it files for all three streams.
bool may_be_under_a_judge() {
  return system::identify(system::standard_input).kind == Kind::file &&
         system::identify(system::standard_output).kind == Kind::file &&
         system::identify(system::standard_error).kind == Kind::file;
}

bool may_use_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return system::is_terminal(system::standard_output) && system::prepare_terminal() &&
         (refusal == nullptr || *refusal == '\0');
}

bool name_one_file(const std::string& first, const std::string& second) {
  const auto full = [](const std::string& path) {
    return std::filesystem::absolute(std::filesystem::u8path(path)).lexically_normal();
  };
  return full(first) == full(second) ||
         system::identify(first).is_same_as(system::identify(second));
}

// Answers the boards of one run. Standard output gets each answer at once. Files are written at
// the end, so that bad input never leaves a part of the answers in one.
class Run {
 public:
  explicit Run(const Request& request) : request_(request), stopwatch_(request.time_limit) {}

  void solve_named_files() {
    prepare(request_.operands, request_.output.value_or("-"));
    // A file that is missing is better reported before the work than after it.
    for (const std::string& path : request_.operands) {
      if (path != "-" && system::identify(path).kind == Kind::absent) Input(path, stopwatch_).get();
    }
    finish_after([&] {
      for (const std::string& path : request_.operands) {
        Input input(path, stopwatch_);
        answer_boards(input);
      }
    });
  }

  void solve_default_input() {
    Streams streams = choose_streams(request_.files, stopwatch_);
    std::vector<std::string> inputs{streams.task_input};
    if (streams.standard_input) inputs.emplace_back("-");
    prepare(inputs, request_.output.value_or(streams.standard_input ? "-" : streams.task_output));

    const bool has_task_output = !request_.output && !streams.task_output.empty();
    if (!streams.standard_input) {
      if (has_task_output) clear_old_answer(streams.task_output);
      Input input(streams.task_input, stopwatch_);
      finish_after([&] { answer_boards(input); });
    } else if (has_task_output && !is_stdout(streams.task_output)) {
      answer_stdin_beside_task(streams);
    } else {
      finish_after([&] { answer_boards(*streams.standard_input); });
    }
  }

 private:
  static bool is_stdout(const std::string& path) {
    return system::identify(path).is_same_as(system::identify(system::standard_output));
  }

  void prepare(const std::vector<std::string>& inputs, const std::string& destination) {
    destination_ = destination;
    keeps_answers_ = destination != "-";
    if (keeps_answers_) check_destination(destination, inputs);
    if (request_.svg) check_destination(*request_.svg, inputs);
    if (request_.svg && keeps_answers_ && name_one_file(*request_.svg, destination)) {
      throw Failure("the picture and the answers cannot both go to " + printable(destination));
    }
    in_colour_ = request_.draw && destination == "-" && may_use_colour();
  }

  // Some judges give the bytes of game.in on standard input too, and grade only game.out.
  void answer_stdin_beside_task(Streams& streams) {
    Input& input = *streams.standard_input;
    const auto is_task = [&] { return streams.reads_task_input || input.matches(); };
    keeps_answers_ = is_task();
    if (keeps_answers_) check_destination(streams.task_output, {streams.task_input});
    if (streams.reads_task_input) clear_old_answer(streams.task_output);
    try {
      finish_after([&] { answer_boards(input); });
    } catch (const Stopped&) {
      if (is_task()) write_file(streams.task_output, answers_);
      throw;
    } catch (...) {
      if (is_task()) clear_old_answer(streams.task_output);
      throw;
    }
    if (is_task()) write_file(streams.task_output, answers_);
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

  void write_files() const {
    if (destination_ != "-") write_file(destination_, answers_);
    if (!request_.svg || boards_ == 0) return;
    if (*request_.svg == "-") return print(picture_.text());
    write_file(*request_.svg, picture_.text());
  }

  void answer_boards(Input& input) {
    BoardReader reader(input, input.name());
    for (PosedBoard posed; reader.read(posed);) {
      const Stopwatch this_board;
      const Result result = watched_solve(posed.board, request_, stopwatch_);
      const double seconds = this_board.seconds();
      const std::string text = report(posed, result, request_, ++boards_, in_colour_);
      if (keeps_answers_) answers_ += text;
      if (destination_ == "-" && request_.svg != "-") print(text);
      if (request_.svg) picture_.add(posed.board, result);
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
  SvgPicture picture_;
};

}  // namespace

ExitStatus solve_command(const Request& request) {
  if (!request.operands.empty() || !may_be_under_a_judge()) system::catch_interrupts();
  if (request.operands.empty()) {
    Run(request).solve_default_input();
  } else {
    Run(request).solve_named_files();
  }
  return ExitStatus::answered;
}

}  // namespace game
