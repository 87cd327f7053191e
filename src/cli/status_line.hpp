#pragma once

#include <string>

#include "os/output.hpp"
#include "os/stopwatch.hpp"

namespace game {

// A line on standard error that tells a person at a terminal how a long task is going. The line
// appears after the first second, changes once a second, and is wiped when the task ends.
class StatusLine {
 public:
  StatusLine() = default;
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { wipe(); }

  void wipe() {
    if (length_shown_ > 0) tell("\r" + std::string(length_shown_, ' ') + "\r");
    length_shown_ = 0;
  }

  void update(const char* task, const std::string& state) {
    const auto seconds = static_cast<long long>(stopwatch_.seconds());
    if (seconds == last_update_) return;
    last_update_ = seconds;
    if (!system::is_terminal(system::standard_error)) return;
    std::string line =
        task + (" for " + std::to_string(seconds)) + " s: " + state + "; Ctrl-C stops";
    if (line.size() < length_shown_) line.resize(length_shown_, ' ');
    length_shown_ = line.size();
    tell("\r" + line);
  }

 private:
  Stopwatch stopwatch_;
  long long last_update_ = 0;
  std::size_t length_shown_ = 0;
};

}  // namespace game
