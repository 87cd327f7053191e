#pragma once

#include <sys/types.h>

#include <csignal>
#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace game::testing {

using Arguments = std::vector<std::string>;

// This is a fresh folder to run a program in. It is removed afterwards.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
  void write(const std::string& name, const std::string& bytes) const;
  // Gives nothing if there is no such file.
  std::optional<std::string> read(const std::string& name) const;

 private:
  std::filesystem::path path_;
};

struct Outcome {
  // This is the exit status, or minus the number of the signal that killed the program.
  int status = 0;
  std::string out;
  std::string err;

  bool operator==(const Outcome& other) const {
    return status == other.status && out == other.out && err == other.err;
  }
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

// Gives the outcome of a run that succeeds, prints this text and says nothing on stderr.
inline Outcome prints(const std::string& text) { return {0, text, ""}; }

// A setup runs in the child process, inside the folder, just before game.exe starts.
using Setup = std::function<void()>;
Setup redirect(int descriptor, const std::string& path);
Setup limit_memory(int megabytes);
Setup limit_file_size(int bytes);
// Runs a shell command in place of game.exe, which it finds on its PATH.
Setup shell(const std::string& command);

// Gives the path of a program that is built for the tests.
std::string test_program(const std::string& name);
// Runs that program in place of game.exe.
Setup instead(const std::string& name);

// This is a running game.exe. It has pipes for its three streams, unless the setup replaces them.
class Process {
 public:
  Process(const Folder& folder, const Arguments& arguments, const Setup& setup = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  // Returns false once the program has stopped reading.
  bool send(const std::string& bytes) const;
  void close_input();
  std::string read_line() const;
  void interrupt(int signal = SIGINT) const;
  // Reads all that the program writes until it ends. Its input is left as it is.
  Outcome wait();

 private:
  pid_t id_ = 0;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
};

// Pipes `input` through game.exe. If there is none, stdin is the null device.
Outcome run(const Folder& folder, const Arguments& arguments, const std::string& input = "",
            const Setup& setup = {});
Outcome run(const Arguments& arguments, const std::string& input = "");

// This is a pseudo-terminal for the child process to use.
class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  Setup as(int descriptor) const { return redirect(descriptor, path_); }
  void type(const std::string& text) const;
  // Gives all that the terminal shows, up to and including this text.
  std::string read_until(const std::string& text) const;

 private:
  int master_;
  int slave_;
  std::string path_;
};

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace game::testing
