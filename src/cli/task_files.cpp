#include "cli/task_files.hpp"

#include <algorithm>
#include <filesystem>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "cli/destinations.hpp"
#include "os/output.hpp"

namespace game {
namespace {

using system::Kind;

// Returns a hint about a file that was probably meant to be game.in, or an empty text.
std::string near_miss() {
  std::string best;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(".", error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename().u8string();
    std::string squeezed;
    for (const char letter : in_lower_case(name)) {
      if (letter >= 'a' && letter <= 'z') squeezed += letter;
    }
    const bool is_near = squeezed.rfind("gamein", 0) == 0 || squeezed.rfind("mapin", 0) == 0 ||
                         squeezed == "gametxt" || squeezed == "maptxt";
    if (is_near && (best.empty() || name < best)) best = name;
  }
  return best.empty() ? "" : "; this folder has " + printable(best) + ", so rename that to game.in";
}

// Whether a pipe on standard input is worth waiting for. A judge may hold a silent pipe open for
// ever, so a pipe gets only 250 ms to send its first byte, unless a person is watching or another
// program of a pipeline is still at work on the board.
bool is_worth_waiting_for() {
  constexpr int patience_in_milliseconds = 250;
  const Stopwatch stopwatch;
  // Looking for a pipeline takes time, so it is done within the wait, and only for a slow pipe.
  if (system::wait_for_input(system::standard_input, patience_in_milliseconds / 2) ||
      system::was_interrupted() || system::is_terminal(system::standard_output) ||
      system::is_terminal(system::standard_error) || system::is_input_a_pipeline()) {
    return true;
  }
  const int left = patience_in_milliseconds - static_cast<int>(1000 * stopwatch.seconds());
  return system::wait_for_input(system::standard_input, std::max(0, left)) ||
         system::was_interrupted();
}

// Some judges kill a program that sets a signal handler, and nobody presses Ctrl-C there. Those
// judges give the program files for all three standard streams.
bool may_be_under_a_judge() {
  return system::identify(system::standard_input).kind == Kind::file &&
         system::identify(system::standard_output).kind == Kind::file &&
         system::identify(system::standard_error).kind == Kind::file;
}

// Opens standard input in a folder that has no game.in.
std::unique_ptr<Input> standard_input_alone(const Stopwatch& stopwatch) {
  if (system::is_terminal(system::standard_input)) {
    tell(
        "There is no game.in in this folder" + near_miss() +
        ".\nPut a board there and run this again, or type one now: its height and width, then its\n"
        "rows, with . for an empty cell and * for an obstacle. Type 0 0 to finish.\n");
  }
  auto input = std::make_unique<Input>("-", stopwatch);
  if (input->has_data()) return input;
  throw Failure("no board: there is no game.in in this folder, and stdin is empty" + near_miss());
}

// Empties the file if it exists, so that a failed run cannot leave an earlier run's answer there.
void clear_old_answer(const std::string& path) {
  if (system::identify(path).kind == Kind::file) write_file(path, "");
}

}  // namespace

TaskFiles::TaskFiles(const Request& request, const Stopwatch& stopwatch)
    : output_(request.output), may_copy_(!request.output && !request.all) {
  if (request.output || request.svg || !may_be_under_a_judge()) system::catch_interrupts();
  const std::string stem = system::identify("game.in").kind == Kind::absent ? "map" : "game";
  const system::Identity task = system::identify(stem + ".in");
  if (task.kind == Kind::absent && request.files) {
    clear_old_answer("game.out");
    throw Failure("no board: there is no game.in in this folder" + near_miss());
  }
  if (task.kind == Kind::absent) {
    standard_input_ = standard_input_alone(stopwatch);
    return;
  }

  task_input_ = stem + ".in";
  task_output_ = stem + ".out";
  reads_task_input_ = true;
  if (request.files) return;
  const system::Identity given = system::identify(system::standard_input);
  auto input = std::make_unique<Input>("-", stopwatch);
  // A judge may make game.in a link to standard input, whose bytes can be read only once.
  if (!task.is_same_as(given)) {
    if (given.kind == Kind::pipe && !is_worth_waiting_for()) {
      tell("game.exe: nothing came on stdin within 250 ms, so " + task_input_ +
           " was read; name - as the file to wait for stdin\n");
      return;
    }
    if (given.kind != Kind::pipe && given.kind != Kind::file) return;
    if (!input->has_data()) {
      // Some judges give an empty stdin, and so does a pipeline that failed. A judge passes no
      // flag.
      if (request.has_flags)
        throw Failure("no board: stdin is empty; to read " + task_input_ + ", add --files");
      tell("game.exe: stdin is empty, so " + task_input_ + " was read\n");
      return;
    }
    reads_task_input_ = false;
    if (task.kind == Kind::file) input->compare_with(task_input_);
  }
  standard_input_ = std::move(input);
}

Input& TaskFiles::open(const Stopwatch& stopwatch) {
  if (standard_input_) {
    if (wants_copy()) {
      Destinations destinations({task_input_});
      destinations.add(task_output_, MayReplace::any_file);
      destinations.keep_files();
    }
    if (reads_task_input_) clear_copy();
    return *standard_input_;
  }
  if (!output_) clear_old_answer(task_output_);
  file_ = std::make_unique<Input>(task_input_, stopwatch);
  return *file_;
}

bool TaskFiles::wants_copy() const {
  return standard_input_ && may_copy_ && (reads_task_input_ || standard_input_->matches()) &&
         !system::identify(task_output_).is_same_as(system::identify(system::standard_output));
}

void TaskFiles::write_copy(const std::string& answers) const {
  if (wants_copy()) write_file(task_output_, answers);
}

void TaskFiles::clear_copy() const {
  if (wants_copy()) clear_old_answer(task_output_);
}

}  // namespace game
