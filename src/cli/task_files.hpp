#pragma once

#include <memory>
#include <string>

#include "cli/arguments.hpp"
#include "os/input.hpp"

namespace game {

// Decides where a run that names no file reads its boards and writes its answers. The contest task
// uses game.in and game.out, but people also pipe boards in. Two things must never happen: waiting
// for ever on a judge's unused stdin, and answering an old game.in in place of a piped board.
class TaskFiles {
 public:
  TaskFiles(const Request& request, const Stopwatch& stopwatch);

  // The paths that no output may replace, with "-" for standard input.
  std::vector<std::string> inputs() const { return {task_input_, standard_input_ ? "-" : ""}; }
  // The path that gets the answers, or "-" for standard output.
  std::string destination() const { return output_.value_or(standard_input_ ? "-" : task_output_); }

  // Opens the boards. If game.in is what the run answers, this first empties an old game.out.
  Input& open(const Stopwatch& stopwatch);
  // Some judges give the bytes of game.in on standard input too, and grade only game.out. The
  // answers then go to standard output, and game.out gets a copy of them.
  bool wants_copy() const;
  void write_copy(const std::string& answers) const;
  void clear_copy() const;

 private:
  std::optional<std::string> output_;
  // False with -o, and with --all, whose list is no answer for a judge and may be too long to keep.
  bool may_copy_;
  // game.in and game.out, or map.in and map.out. Both are empty if the folder has neither input.
  std::string task_input_;
  std::string task_output_;
  // The run reads one of these two, and the other stays null.
  std::unique_ptr<Input> standard_input_;
  std::unique_ptr<Input> file_;
  // Whether the run reads game.in itself. Standard input with the same bytes does not count.
  bool reads_task_input_ = false;
};

}  // namespace game
