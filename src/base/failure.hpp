#pragma once

#include <stdexcept>
#include <string>

namespace game {

// What game.exe exits with: it gave an answer, -1 included; a command that checks something said
// no; the usage or a file was bad; or the run was stopped before its answer was proved.
enum class ExitStatus { answered = 0, rejected = 1, failed = 2, stopped = 3 };

// Thrown for bad usage, and for a file that cannot be read or written. The user sees the message.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Thrown by a command when the time limit or an interrupt has ended the run. The user sees the
// message, which says which it was.
class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace game
