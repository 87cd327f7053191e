#pragma once

#include <string>
#include <vector>

#include "grading/rules.hpp"
#include "os/program.hpp"

namespace game {

// The result of one run of a program. Its texts are safe to show at a terminal.
struct Grade {
  enum class Verdict { accepted, wrong_answer, time_limit, memory_limit, crash };

  Verdict verdict = Verdict::accepted;
  double seconds = 0;
  double processor_seconds = 0;
  double megabytes = 0;
  // The program's answer, or how the program ended. It completes the phrase "expected 3, got".
  std::string observed;
  // Lines that help to find the cause of a failure.
  std::vector<std::string> remarks;

  const char* verdict_text() const;
};

// Someone's program, which is run as a judge would run it. This is no sandbox: the program can do
// whatever its user can. Create it before reading anything large (see system::Runner).
class Contestant {
 public:
  Contestant(const std::vector<std::string>& command, const Rules& rules);

  // Runs the program on the text `boards`, for up to `time_limits` times the time limit, and
  // compares its answer with the words `expected`. Throws Stop if the user interrupts it, and
  // Failure if the program cannot be started.
  Grade grade(const std::string& boards, const std::string& expected, int time_limits = 1) const;

 private:
  std::string name_;
  Rules rules_;
  system::Runner runner_;
};

}  // namespace game
