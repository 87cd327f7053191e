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

// Thrown to end a search or a whole run early, as at the time limit or after an interrupt. The
// solver catches those that it throws itself, and returns what it has found. Any other ends the
// command, and the user sees the reason.
class Stop : public std::runtime_error {
 public:
  explicit Stop(const std::string& reason = "stopped") : std::runtime_error(reason) {}
};

}  // namespace game
