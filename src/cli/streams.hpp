#pragma once

#include <memory>
#include <string>

#include "cli/input.hpp"

namespace game {

// Where a run with no file argument reads its boards, and where the answers belong.
struct Streams {
  // Standard input, if that is what the run reads. Otherwise it reads the task's own file.
  std::unique_ptr<Input> standard_input;
  // game.in or map.in, with game.out or map.out. Empty if the folder has neither.
  std::string task_input;
  std::string task_output;
  // False for standard input that merely has, or may turn out to have, the same bytes.
  bool reads_task_input = false;
};

// Chooses between game.in and standard input, so that a run never hangs under a judge and never
// answers an old game.in in place of a piped board. The README has the rules.
Streams choose_streams(bool files_only, const Stopwatch& stopwatch);

}  // namespace game
