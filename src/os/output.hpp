#pragma once

#include <string>
#include <string_view>

#include "base/failure.hpp"
#include "os/system.hpp"

namespace game {

// Nobody reads the pipe any more.
class ClosedPipe : public Failure {
 public:
  explicit ClosedPipe(const Failure& failure) : Failure(failure) {}
};

// A file that is written in pieces, or standard output for the path "-". Throws Failure unless
// every byte is written. A file that is not finished is left empty, never half written.
class Output {
 public:
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view text) const;
  void finish();

 private:
  std::string path_;
  system::Descriptor descriptor_;
  bool is_finished_ = false;
};

void write_file(const std::string& path, std::string_view text);
inline void print(std::string_view text) { write_file("-", text); }

// Empties the file, if there is one.
void clear_old_answer(const std::string& path);

// To standard error, where a failure has nowhere to be reported.
void tell(std::string_view text);

}  // namespace game
