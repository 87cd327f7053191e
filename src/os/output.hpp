#pragma once

#include <string>
#include <string_view>

#include "base/failure.hpp"
#include "os/system.hpp"

namespace game {

// A file that is written in pieces, or standard output for the path "-". It throws Failure unless
// every byte is written. If finish() is not called, the file is left empty, never half written.
class Output {
 public:
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view text);
  void finish();
  // Whether a write failed because the output is a pipe that nobody reads any more.
  bool is_closed_pipe() const { return is_closed_pipe_; }

 private:
  std::string path_;
  system::Descriptor descriptor_;
  bool is_finished_ = false;
  bool is_closed_pipe_ = false;
};

void write_file(const std::string& path, std::string_view text);
inline void print(std::string_view text) { write_file("-", text); }
// Writes a command's whole result. Ctrl-C has to wait until the file is complete, because a part of
// a board or a formula could be mistaken for the whole.
inline void write_result(const std::string& path, std::string_view text) {
  if (path != "-") system::catch_interrupts();
  write_file(path, text);
}

// Writes to standard error. A failure is ignored, because there is nowhere to report it.
void tell(std::string_view text);

}  // namespace game
