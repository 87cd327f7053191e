#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

#include "os/system.hpp"

namespace game::system {
namespace {

std::atomic<bool> interrupted{false};

void note_interrupt(int /*signal*/) { interrupted = true; }

void survive_file_size_limit() {
  const int error = errno;
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  errno = error;
}

Identity identity_from(const struct stat& status) {
  Kind kind = Kind::pipe;
  if (S_ISREG(status.st_mode)) kind = Kind::file;
  if (S_ISDIR(status.st_mode)) kind = Kind::folder;
  if (S_ISCHR(status.st_mode)) kind = Kind::device;
  return {kind, static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

// The folders in /proc of this process, its parent, its parent's parent and so on.
std::set<std::string> own_ancestry() {
  std::set<std::string> processes;
  for (std::string process = "/proc/self"; processes.insert(process).second;) {
    std::ifstream status(process + "/status");
    for (std::string line; std::getline(status, line);) {
      if (line.rfind("PPid:\t", 0) == 0) process = "/proc/" + line.substr(6);
    }
  }
  return processes;
}

// Whether the process whose folder in /proc is `process` can write to the pipe by this descriptor.
bool writes_to(const Identity& pipe, const std::string& process, Descriptor descriptor) {
  const std::string link = process + "/fd/" + std::to_string(descriptor);
  struct stat status {};
  return ::lstat(link.c_str(), &status) == 0 && (status.st_mode & S_IWUSR) != 0 &&
         identify(link).is_same_as(pipe);
}

// In `{ make > log; cat board; } | game.exe`, the shell on the left keeps its standard output in a
// spare descriptor from 10 up while make runs. A harness that is a shell script may hold the pipe
// in such a descriptor too, but then one of the processes that started this one has it as well.
bool is_shell_with_saved_output(const Identity& pipe, const std::string& process) {
  std::error_code unreadable;
  const std::string program = std::filesystem::read_symlink(process + "/exe", unreadable);
  if (program.size() < 2 || program.substr(program.size() - 2) != "sh") return false;
  for (Descriptor spare = 10; spare < 20; ++spare) {
    if (!writes_to(pipe, process, spare)) continue;
    const std::set<std::string> ancestry = own_ancestry();
    return std::none_of(ancestry.begin(), ancestry.end(), [&](const std::string& ancestor) {
      return writes_to(pipe, ancestor, spare);
    });
  }
  return false;
}

}  // namespace

Identity identify(Descriptor descriptor) {
  struct stat status {};
  return ::fstat(descriptor, &status) == 0 ? identity_from(status) : Identity{};
}

Identity identify(const std::string& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 ? identity_from(status) : Identity{};
}

Descriptor open_for_reading(const std::string& path) { return ::open(path.c_str(), O_RDONLY); }

Descriptor open_for_writing(const std::string& path, OldBytes old) {
  return ::open(path.c_str(), O_WRONLY | O_CREAT | (old == OldBytes::drop ? O_TRUNC : 0), 0666);
}

bool close(Descriptor descriptor) { return ::close(descriptor) == 0; }

std::ptrdiff_t read(Descriptor descriptor, char* buffer, std::size_t size) {
  return ::read(descriptor, buffer, size);
}

std::ptrdiff_t write(Descriptor descriptor, std::string_view bytes) {
  const std::ptrdiff_t count = ::write(descriptor, bytes.data(), bytes.size());
  // A write falls short at a limit on file size, and the next write would kill the program.
  if (count != static_cast<std::ptrdiff_t>(bytes.size())) survive_file_size_limit();
  return count;
}

void take_back(Descriptor descriptor, std::size_t bytes) {
  const off_t size = ::lseek(descriptor, -static_cast<off_t>(bytes), SEEK_CUR);
  if (size >= 0 && ::ftruncate(descriptor, size) != 0) return;
}

bool is_terminal(Descriptor descriptor) {
  return identify(descriptor).kind == Kind::device && ::isatty(descriptor) == 1;
}

bool wait_for_input(Descriptor descriptor, int milliseconds) {
  pollfd request{descriptor, POLLIN, 0};
  return ::poll(&request, 1, milliseconds) > 0;
}

bool is_input_a_pipeline() {
  // The two ends of a socket have different identities, so its writer cannot be found.
  struct stat input {};
  if (::fstat(standard_input, &input) != 0 || !S_ISFIFO(input.st_mode)) return false;
  const Identity pipe = identity_from(input);
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string process = entry->path();
    if (writes_to(pipe, process, standard_output) || is_shell_with_saved_output(pipe, process))
      return true;
  }
  return false;
}

void catch_interrupts() {
  // SA_RESTART is left out, so that an interrupt ends a read that is waiting.
  struct sigaction action {};
  action.sa_handler = note_interrupt;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    ::sigaction(signal, nullptr, &before);
    // A signal that is already ignored stays so, or a closed terminal would end a run under nohup.
    if (signal == SIGINT || before.sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
  }
  survive_file_size_limit();
}

bool was_interrupted() { return interrupted; }

std::string describe(std::error_code error) { return error.message(); }

std::vector<std::string> start(int argc, char** argv) {
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::vector<std::string> expand_wildcards(const std::string& path) { return {path}; }

int terminal_width() {
  winsize size{};
  return ::ioctl(standard_output, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool prepare_terminal() {
  const char* terminal = std::getenv("TERM");
  return terminal == nullptr || std::string_view(terminal) != "dumb";
}

bool owns_console() { return false; }

}  // namespace game::system
