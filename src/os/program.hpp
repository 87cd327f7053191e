#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace game::system {

// Another program to run, with no shell.
struct Launch {
  std::vector<std::string> command;
  // Where it runs, and the files for its standard input and output.
  std::string folder;
  std::string input;
  std::string output;
  double seconds;
  // It is ended once it has more memory resident than this. 0 for no limit.
  std::uint64_t most_resident_bytes;
  // Where the system can, it gives the program so large a stack, and holds each of its files to
  // this size.
  std::uint64_t stack_bytes;
  std::uintmax_t most_file_bytes;
  // Asked every few milliseconds.
  std::function<bool()> is_flooding;
  // Called after the program has been ended, if game.exe itself was killed and the system allows.
  std::function<void()> clean_up;
};

// The beginning and the end of a text of any length. Its size is fixed, so it fits through a pipe.
class Excerpt {
 public:
  void add(std::string_view more) {
    for (; size_ < head && !more.empty(); more.remove_prefix(1)) bytes_[size_++] = more.front();
    if (more.empty()) return;
    more.remove_prefix(more.size() - std::min(more.size(), tail));
    const std::size_t kept = std::min(size_ - head, tail - more.size());
    std::char_traits<char>::move(bytes_.data() + head, bytes_.data() + size_ - kept, kept);
    size_ = head + kept + more.copy(bytes_.data() + head + kept, more.size());
  }
  std::string text() const { return {bytes_.data(), size_}; }

 private:
  static constexpr std::size_t head = 300;
  static constexpr std::size_t tail = 2700;

  std::array<char, head + tail> bytes_{};
  std::size_t size_ = 0;
};

struct Ending {
  enum class Kind { exited, killed, out_of_time, out_of_memory, flooded, interrupted };

  Kind kind = Kind::exited;
  // The exit status, or the signal or exception that killed it.
  long long code = 0;
  // By the wall clock.
  double seconds = 0;
  // Of all its processes together.
  double processor_seconds = 0;
  // Of its largest process.
  std::uint64_t peak_resident_bytes = 0;
  Excerpt standard_error{};
};

// Returns once the program and every process that it started have ended, or have been ended. Throws
// std::system_error if it cannot be started.
Ending run_program(const Launch& launch);

// What killed a program, in words.
std::string name_of_fault(long long code);

// The file that a program's name means if it is in this folder or has one. Windows adds ".exe".
std::string program_file(const std::string& name);

}  // namespace game::system
