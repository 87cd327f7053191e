#pragma once

#include <memory>
#include <string>

#include "cli/arguments.hpp"
#include "os/input.hpp"

namespace game {

// The game.in rule: where a run with no file argument reads its boards, and where the answers
// belong. Such a run never hangs under a judge, and never answers an old game.in in place of a
// piped board.
class TaskFiles {
 public:
  TaskFiles(const Request& request, const Stopwatch& stopwatch);

  // The paths that no output may replace, and the one that gets the answers. "-" is a standard
  // stream.
  std::vector<std::string> inputs() const { return {task_input_, standard_input_ ? "-" : ""}; }
  std::string destination() const { return output_.value_or(standard_input_ ? "-" : task_output_); }

  // Clears an old answer out of game.out, and opens the boards.
  Input& open();
  // Some judges give the bytes of game.in on standard input too, and grade only game.out.
  bool wants_copy() const;
  void write_copy(const std::string& answers) const;
  void clear_copy() const;

 private:
  const Stopwatch& stopwatch_;
  std::optional<std::string> output_;
  // A list of routes is no answer for a judge, and may be too long to keep.
  bool may_copy_;
  // game.in or map.in, with game.out or map.out. Empty if the folder has neither.
  std::string task_input_;
  std::string task_output_;
  // One of these two is what the run reads.
  std::unique_ptr<Input> standard_input_;
  std::unique_ptr<Input> file_;
  // False for standard input that merely has, or may turn out to have, the same bytes.
  bool reads_task_input_ = false;
};

}  // namespace game
