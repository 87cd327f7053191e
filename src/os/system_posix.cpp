#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>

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
  // At a limit on file size, a write falls short, and the next would kill the program.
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

void catch_interrupts() {
  // Without SA_RESTART, so that a read that is waiting returns.
  struct sigaction action {};
  action.sa_handler = note_interrupt;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    ::sigaction(signal, nullptr, &before);
    // Under nohup, a closed terminal is no request to end.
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
