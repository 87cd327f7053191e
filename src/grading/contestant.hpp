#pragma once

#include <optional>
#include <string>
#include <vector>

namespace game {

struct Grade {
  enum class Verdict { accepted, wrong_answer, time_limit, memory_limit, crash };

  Verdict verdict = Verdict::accepted;
  double seconds = 0;
  double processor_seconds = 0;
  double megabytes = 0;
  // These are safe to show. What came is the answer, or how the program ended. The remarks are
  // lines that help to find the cause of a failure.
  std::string what_came;
  std::vector<std::string> remarks;

  const char* verdict_text() const;
};

// For one run.
struct Limits {
  double seconds = 1;
  std::optional<int> megabytes;
};

// Someone's program, to be run on boards as a judge would run it. This is no sandbox: the program
// can do whatever its user can.
class Contestant {
 public:
  // The words that name files here are made absolute, as the program runs elsewhere.
  explicit Contestant(std::vector<std::string> command);

  // It runs in a fresh folder, with the boards in game.in, in map.in and on standard input. Its
  // answer is game.out or map.out if it wrote one, and else its standard output. Throws Failure if
  // it cannot be started, and Stopped on an interrupt.
  Grade grade(const std::string& boards, const std::string& key, Limits limits) const;

 private:
  std::string name_;
  std::vector<std::string> command_;
};

// The arguments that look like more programs of a class, as a wildcard gives them.
std::vector<std::string> other_programs_in(const std::vector<std::string>& command);

}  // namespace game
