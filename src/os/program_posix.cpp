#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

#include "os/program.hpp"
#include "os/stopwatch.hpp"

namespace game::system {
namespace {

using Cause = Ending::Kind;

// What comes back through the pipe: first of all, why the program could not be started.
struct Report {
  int error = 0;
  Ending ending;
};

[[noreturn]] void report_and_exit(Descriptor pipe, const Report& report) {
  ::_exit(::write(pipe, &report, sizeof report) < 0 ? 1 : 0);
}

// execvp() would hand a file that it cannot run to a shell.
std::string find_program(const std::string& name) {
  const char* folders = std::getenv("PATH");
  const std::string list = folders == nullptr ? "/usr/bin:/bin" : folders;
  for (std::size_t first = 0; name.find('/') == std::string::npos && first < list.size();) {
    const std::size_t end = std::min(list.size(), list.find(':', first));
    std::string path =
        std::filesystem::absolute(std::filesystem::path(list.substr(first, end - first)) / name);
    first = end + 1;
    if (identify(path).kind == Kind::file && ::access(path.c_str(), X_OK) == 0) return path;
  }
  return name;
}

bool redirect(Descriptor stream, const std::string& path, int flags) {
  const Descriptor file = ::open(path.c_str(), flags, 0600);
  return file == stream || (file >= 0 && ::dup2(file, stream) == stream && close(file));
}

// Returns only if that fails.
void become_program(const Launch& launch) {
  std::vector<std::string> words = launch.command;
  words.front() = find_program(words.front());
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  ::setpgid(0, 0);
  static_cast<void>(std::signal(SIGXFSZ, SIG_DFL));
  const rlimit no_core{0, 0};
  const rlimit file_size{launch.most_bytes, launch.most_bytes};
  ::setrlimit(RLIMIT_CORE, &no_core);
  ::setrlimit(RLIMIT_FSIZE, &file_size);
  if (redirect(standard_input, launch.input, O_RDONLY) &&
      redirect(standard_output, launch.output, O_WRONLY | O_CREAT) &&
      redirect(standard_error, "/dev/null", O_WRONLY) && ::chdir(launch.folder.c_str()) == 0) {
    ::execv(arguments.front(), arguments.data());
  }
}

// It leaves the program unreaped, so that its number still names its group.
Ending watch(pid_t program, const Launch& launch) {
  const Stopwatch stopwatch(launch.seconds);
  while (true) {
    siginfo_t state{};
    ::waitid(P_PID, static_cast<id_t>(program), &state, WEXITED | WNOHANG | WNOWAIT);
    const double seconds = stopwatch.seconds();
    const bool was_killed = state.si_pid != 0 && state.si_code != CLD_EXITED;
    if (launch.is_flooding() || (was_killed && state.si_status == SIGXFSZ))
      return {Cause::flooded, 0, seconds};
    if (stopwatch.says_stop())
      return {was_interrupted() ? Cause::interrupted : Cause::out_of_time, 0, seconds};
    if (state.si_pid != 0)
      return {was_killed ? Cause::killed : Cause::exited, state.si_status, seconds};
    ::usleep(500);
  }
}

// Those that left the program's group have become children of this process, where Linux allows
// that.
void kill_own_children() {
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end;
       entry.increment(error)) {
    const Descriptor file = open_for_reading(entry->path() / "stat");
    std::array<char, 256> bytes{};
    if (file < 0) continue;
    read(file, bytes.data(), bytes.size() - 1);
    close(file);
    // "NUMBER (NAME) STATE PARENT", where the state is one letter.
    const std::size_t name_end = std::string_view(bytes.data()).rfind(')');
    if (name_end >= bytes.size() - 5) continue;
    const auto process = static_cast<pid_t>(std::strtol(bytes.data(), nullptr, 10));
    const auto parent = static_cast<pid_t>(std::strtol(&bytes[name_end + 3], nullptr, 10));
    if (process > 0 && parent == ::getpid()) ::kill(process, SIGKILL);
  }
}

// Runs in a process of its own, so that all its children are the program's, and so that they are
// ended even if game.exe is killed.
[[noreturn]] void supervise(const Launch& launch, Descriptor pipe) {
#ifdef __linux__
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  const pid_t program = ::fork();
  if (program == 0) become_program(launch);
  if (program <= 0) report_and_exit(pipe, {errno, {}});
  const Ending ending = watch(program, launch);
  ::kill(-program, SIGKILL);
  ::kill(program, SIGKILL);
  ::waitpid(program, nullptr, 0);
  // One that cannot be killed is given up after about a second.
  for (int rounds = 0; rounds < 1000;) {
    const pid_t ended = ::waitpid(-1, nullptr, WNOHANG);
    if (ended < 0) break;
    if (ended > 0) continue;
    kill_own_children();
    ::usleep(1000);
    ++rounds;
  }
  report_and_exit(pipe, {0, ending});
}

}  // namespace

Ending run_program(const Launch& launch) {
  std::array<Descriptor, 2> pipe{};
  if (::pipe(pipe.data()) != 0) throw std::system_error(errno, std::generic_category());
  // Clear of the standard streams, which may be closed here and are replaced for the program.
  for (Descriptor& end : pipe) close(std::exchange(end, ::fcntl(end, F_DUPFD_CLOEXEC, 3)));
  const pid_t supervisor = ::fork();
  if (supervisor == 0) supervise(launch, pipe[1]);
  Report report{supervisor < 0 ? errno : ECHILD, {}};
  close(pipe[1]);
  while (::read(pipe[0], &report, sizeof report) < 0 && errno == EINTR) ::kill(supervisor, SIGINT);
  while (supervisor > 0 && ::waitpid(supervisor, nullptr, 0) < 0 && errno == EINTR) {
  }
  close(pipe[0]);
  if (report.error != 0) throw std::system_error(report.error, std::generic_category());
  return report.ending;
}

}  // namespace game::system
