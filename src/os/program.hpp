#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "os/stopwatch.hpp"
#include "os/system.hpp"

// Running another program, without a shell, under limits of time, memory and output.
namespace game::system {

// The places that one run uses, all inside the folder `top`.
struct RunFolder {
  std::filesystem::path top;

  std::filesystem::path working_folder() const { return top / "work"; }
  std::filesystem::path input() const { return top / "stdin"; }
  std::filesystem::path output() const { return top / "stdout"; }
  std::filesystem::path errors() const { return top / "stderr"; }
};

// How a run ended, and what it used.
struct Ending {
  enum class Cause { exited, killed, out_of_time, out_of_memory, too_much_output, interrupted };

  Cause cause = Cause::exited;
  // The exit status, or the signal or Windows exception that killed the program.
  long long code = 0;
  double wall_seconds = 0;
  // The sum over all the program's processes.
  double processor_seconds = 0;
  // The peak of the program's largest process.
  std::uint64_t peak_resident_bytes = 0;
};

// What is the same in every run of a program.
struct Launch {
  std::vector<std::string> command;
  // The program is killed once it has more memory resident than this. 0 means no limit.
  std::uint64_t most_resident_bytes = 0;
  // Windows ignores this, because there the size of the stack is fixed when a program is linked.
  std::uint64_t stack_bytes = 0;
  // The program is killed once its standard output, or one of these files in its working folder,
  // reaches the limit. The system's own limit on file sizes would be simpler, but that also applies
  // to the huge memory file that the .NET runtime makes when it starts.
  std::vector<std::string> output_files;
  std::uintmax_t most_output_bytes = 0;

  // Says why a run must be ended now, if it must. The stopwatch holds the time limit.
  std::optional<Ending::Cause> reason_to_kill(const RunFolder& folder, const Stopwatch& stopwatch,
                                              std::uint64_t resident_bytes) const {
    std::vector<std::filesystem::path> outputs{folder.output()};
    for (const std::string& name : output_files) outputs.push_back(folder.working_folder() / name);
    for (const std::filesystem::path& file : outputs) {
      std::error_code error;
      if (std::filesystem::file_size(file, error) >= most_output_bytes && !error)
        return Ending::Cause::too_much_output;
    }
    if (was_interrupted()) return Ending::Cause::interrupted;
    if (stopwatch.says_stop()) return Ending::Cause::out_of_time;
    if (most_resident_bytes != 0 && resident_bytes > most_resident_bytes)
      return Ending::Cause::out_of_memory;
    return std::nullopt;
  }
};

// Runs one program any number of times.
//
// Create it before reading anything large. On POSIX systems, a program's peak memory starts at the
// size of the process that forked it. So the constructor forks a supervisor process while game.exe
// is still small, and the supervisor forks every run.
class Runner {
 public:
  explicit Runner(Launch launch);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  // The working folder and the input file must exist. Returns once the program, and every process
  // that it started, has ended or been killed. Throws std::system_error if it cannot be started.
  Ending run(const RunFolder& folder, double time_limit) const;

 private:
  Launch launch_;
#ifndef _WIN32
  int supervisor_ = 0;
  // A socket that carries each request to the supervisor, and its report back.
  Descriptor channel_ = -1;
#endif
};

// A program may write any amount to standard error, so only the beginning and the end are kept.
// The end is long enough for the 1,024 lines of a Java stack trace.
inline void drop_the_middle(std::string& errors) {
  constexpr std::size_t head = 1000;
  constexpr std::size_t tail = 128000;
  if (errors.size() > head + 2 * tail) errors.erase(head, errors.size() - head - tail);
}

// Describes the signal or Windows exception that killed a program.
std::string name_of_fault(long long code);

// The file that a program's name stands for. On Windows, "solution" may mean "solution.exe".
std::string program_file(const std::string& name);

// Sets an environment variable, which the programs of later Runners inherit.
void set_variable(const std::string& name, const std::string& value);

}  // namespace game::system
