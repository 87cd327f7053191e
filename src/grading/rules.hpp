#pragma once

#include <optional>

namespace game {

// How a graded program gets its board and gives its answer: through game.in and game.out, through
// stdin and stdout, or in whichever of these two ways it likes.
enum class ProgramIo { either, files, streams };

// The rules under which a program is graded.
struct Rules {
  double seconds = 1;
  std::optional<int> megabytes;
  ProgramIo io = ProgramIo::either;
};

}  // namespace game
