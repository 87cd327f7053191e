#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace game::system {

// Another program to run, with no shell. Its standard error is thrown away.
struct Launch {
  std::vector<std::string> command;
  // Where it runs, and the files for its standard input and output.
  std::string folder;
  std::string input;
  std::string output;
  double seconds;
  // Where the system can, it holds each file of the program to this size.
  std::uintmax_t most_bytes;
  // Asked every few milliseconds.
  std::function<bool()> is_flooding;
};

struct Ending {
  enum class Kind { exited, killed, out_of_time, flooded, interrupted };

  Kind kind = Kind::exited;
  // The exit status, or the signal that killed it.
  long long code = 0;
  // By the wall clock.
  double seconds = 0;
};

// Returns once the program and every process that it started have ended, or have been ended. Throws
// std::system_error if it cannot be started.
Ending run_program(const Launch& launch);

}  // namespace game::system
