#pragma once

#include <stdexcept>
#include <string>

namespace game {

enum class ExitStatus { answered = 0, rejected = 1, failed = 2, stopped = 3 };

// Bad usage, or a file that cannot be read or written.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The time limit or an interrupt has ended the run. The message says which.
class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace game
