#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>
#include <utility>

#include "os/program.hpp"
#include "os/temporary_folder.hpp"

namespace game::system {
namespace {

using Cause = Ending::Cause;
using Pipe = std::array<Descriptor, 2>;

// game.exe sends the supervisor a RunRequest for each run, and gets a Report back.
struct RunRequest {
  std::array<char, PATH_MAX> folder{};
  double time_limit = 0;
};

struct Report {
  // The errno that kept the program from starting, or 0.
  int error = 0;
  Ending ending;
};

template <typename Message>
void send_message(Descriptor channel, const Message& message) {
  ::send(channel, &message, sizeof message, MSG_NOSIGNAL);
}

// Returns false if the other process has closed the channel.
template <typename Message>
bool receive_message(Descriptor channel, Message& message) {
  ssize_t count = 0;
  do {
    count = ::recv(channel, &message, sizeof message, MSG_WAITALL);
  } while (count < 0 && errno == EINTR);
  return count == sizeof message;
}

// Hides both ends from the program. It also moves them above 0, 1 and 2, which are free if game.exe
// was started with a standard stream closed, and which the program's own streams will replace.
void make_private(Pipe& ends) {
  for (Descriptor& end : ends) close(std::exchange(end, ::fcntl(end, F_DUPFD_CLOEXEC, 3)));
}

// Searches PATH. execvp() would do that too, but it hands a file that it cannot run to a shell.
std::string find_program(const std::string& name) {
  const char* variable = std::getenv("PATH");
  std::istringstream folders(variable == nullptr ? "/usr/bin:/bin" : variable);
  for (std::string folder;
       name.find('/') == std::string::npos && std::getline(folders, folder, ':');) {
    std::string path = std::filesystem::absolute(std::filesystem::path(folder) / name);
    if (identify(path).kind == Kind::file && ::access(path.c_str(), X_OK) == 0) return path;
  }
  return name;
}

bool redirect(Descriptor stream, const std::string& path, int flags) {
  const Descriptor file = ::open(path.c_str(), flags, 0600);
  return file == stream || (file >= 0 && ::dup2(file, stream) == stream && close(file));
}

// Replaces the calling process with the program. Returns only if that fails.
void become_program(const Launch& launch, const RunFolder& folder, Descriptor errors) {
  std::vector<std::string> words = launch.command;
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  ::setpgid(0, 0);
  // The supervisor ignores these two, and the program would inherit that.
  for (const int signal : {SIGXFSZ, SIGTSTP}) static_cast<void>(std::signal(signal, SIG_DFL));
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  rlimit stack{};
  ::getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min<rlim_t>(launch.stack_bytes, stack.rlim_max);
  ::setrlimit(RLIMIT_STACK, &stack);
  if (redirect(standard_input, folder.input(), O_RDONLY) &&
      redirect(standard_output, folder.output(), O_WRONLY | O_CREAT) &&
      ::dup2(errors, standard_error) >= 0 && ::chdir(folder.working_folder().c_str()) == 0) {
    ::execv(arguments.front(), arguments.data());
  }
}

struct Process {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t group = 0;
  std::uint64_t resident_bytes = 0;
};

// The list is empty on a system that has no /proc.
std::vector<Process> all_processes() {
  std::vector<Process> processes;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end;
       entry.increment(error)) {
    // The line begins "ID (NAME) STATE PARENT GROUP", and its 24th field counts resident pages.
    std::string line;
    if (!std::getline(std::ifstream(entry->path() / "stat"), line, '\0')) continue;
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    Process process{static_cast<pid_t>(std::strtol(line.c_str(), nullptr, 10))};
    std::string skipped;
    fields >> skipped >> process.parent >> process.group;
    for (int field = 6; field < 24; ++field) fields >> skipped;
    if (!(fields >> process.resident_bytes) || process.id <= 0) continue;
    process.resident_bytes *= static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
    processes.push_back(process);
  }
  return processes;
}

// One run of the program, as the supervisor carries it out. The supervisor has no children but the
// program's processes, and it lives on to kill them even if game.exe itself is killed.
class SupervisedRun {
 public:
  SupervisedRun(const Launch& launch, const RunRequest& request, pid_t owner)
      : launch_(launch),
        folder_{request.folder.data()},
        stopwatch_(request.time_limit),
        owner_(owner) {}

  Report run() {
    // If the child cannot start the program, it sends its errno through this pipe.
    Pipe start_pipe{};
    for (Pipe* pipe : {&start_pipe, &error_pipe_}) {
      if (::pipe(pipe->data()) != 0) return {errno, {}};
      make_private(*pipe);
      ::fcntl(pipe->front(), F_SETFL, O_NONBLOCK);
    }
    program_ = ::fork();
    if (program_ < 0) return {errno, {}};
    if (program_ == 0) {
      become_program(launch_, folder_, error_pipe_[1]);
      const int error = errno;
      ::_exit(::write(start_pipe[1], &error, sizeof error) < 0 ? 2 : 1);
    }

    ending_.cause = watch();
    kill_all();
    read_errors();
    int error = 0;
    if (::read(start_pipe[0], &error, sizeof error) < 0) error = 0;
    for (const Descriptor end : {start_pipe[0], start_pipe[1], error_pipe_[0], error_pipe_[1]})
      close(end);
    std::ofstream(folder_.errors()) << errors_;
    if (has_owner_died()) remove_folder(folder_.top);
    return {error, ending_};
  }

 private:
  bool has_owner_died() const { return ::getppid() != owner_; }

  // Waits until the program ends or must be killed. The program is not reaped yet, so that its
  // process id cannot be reused before kill_all() has signalled its group.
  Cause watch() {
    constexpr int rounds_between_memory_checks = 50;
    for (long long round = 1;; ++round) {
      siginfo_t state{};
      ::waitid(P_PID, static_cast<id_t>(program_), &state, WEXITED | WNOHANG | WNOWAIT);
      ending_.wall_seconds = stopwatch_.seconds();
      ending_.code = state.si_status;
      const bool checks_memory =
          launch_.most_resident_bytes != 0 && round % rounds_between_memory_checks == 0;
      if (has_owner_died()) return Cause::interrupted;
      if (const auto reason =
              launch_.reason_to_kill(folder_, stopwatch_, checks_memory ? resident_bytes() : 0))
        return *reason;
      if (state.si_pid != 0) return state.si_code == CLD_EXITED ? Cause::exited : Cause::killed;
      // Waiting on the pipe instead would slow the program, as each write would wake this process.
      if (!read_errors()) ::usleep(500);
    }
  }

  // The present size of the largest process in the program's group.
  std::uint64_t resident_bytes() const {
    std::uint64_t largest = 0;
    for (const Process& process : all_processes()) {
      if (process.group == program_) largest = std::max(largest, process.resident_bytes);
    }
    return largest;
  }

  // Returns whether the pipe was filling up, in which case it should be read again at once.
  bool read_errors() {
    std::array<char, 65536> bytes{};
    const std::ptrdiff_t count = read(error_pipe_[0], bytes.data(), bytes.size());
    if (count > 0) errors_.append(bytes.data(), static_cast<std::size_t>(count));
    drop_the_middle(errors_);
    return count > 4096;
  }

  void kill_all() {
    ::kill(-program_, SIGKILL);
    ::kill(program_, SIGKILL);
    reap(program_, 0);
    // On Linux, processes that left the program's group have now become the supervisor's children.
    // The supervisor gives up after about a second on one that it cannot kill.
    for (int rounds = 0; rounds < 1000;) {
      const pid_t ended = reap(-1, WNOHANG);
      if (ended < 0) break;
      if (ended > 0) continue;
      for (const Process& process : all_processes()) {
        if (process.parent == ::getpid()) ::kill(process.id, SIGKILL);
      }
      ::usleep(1000);
      ++rounds;
    }
  }

  // Works like waitpid(), and adds the time and memory of the process that ended to the totals.
  pid_t reap(pid_t process, int options) {
#ifdef __APPLE__
    constexpr std::uint64_t unit_of_memory = 1;
#else
    constexpr std::uint64_t unit_of_memory = 1024;
#endif
    rusage usage{};
    const pid_t ended = ::wait4(process, nullptr, options, &usage);
    for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
      ending_.processor_seconds +=
          static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
    ending_.peak_resident_bytes = std::max(
        ending_.peak_resident_bytes, unit_of_memory * static_cast<std::uint64_t>(usage.ru_maxrss));
    return ended;
  }

  const Launch& launch_;
  RunFolder folder_;
  Stopwatch stopwatch_;
  pid_t owner_;
  pid_t program_ = 0;
  Pipe error_pipe_{};
  std::string errors_;
  Ending ending_;
};

// The supervisor's main function. It serves requests until game.exe closes the channel or dies.
[[noreturn]] void supervise(const Launch& launch, Descriptor channel, pid_t owner) {
  // The terminal's signals must not reach the supervisor: it keeps the time during a Ctrl-Z, and
  // cleans up after a Ctrl-\ has killed game.exe.
  static_cast<void>(std::signal(SIGTSTP, SIG_IGN));
  ::setpgid(0, 0);
#ifdef __linux__
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::prctl(PR_SET_NAME, "supervisor");
#endif
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  for (RunRequest request; receive_message(channel, request);)
    send_message(channel, SupervisedRun(launch, request, owner).run());
  ::_exit(0);
}

}  // namespace

Runner::Runner(Launch launch) : launch_(std::move(launch)) {
  launch_.command.front() = find_program(launch_.command.front());
  Pipe ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category());
  make_private(ends);
  const pid_t owner = ::getpid();
  supervisor_ = ::fork();
  if (supervisor_ < 0) throw std::system_error(errno, std::generic_category());
  close(ends[supervisor_ == 0 ? 0 : 1]);
  if (supervisor_ == 0) supervise(launch_, ends[1], owner);
  channel_ = ends[0];
}

Runner::~Runner() {
  close(channel_);
  ::waitpid(supervisor_, nullptr, 0);
}

Ending Runner::run(const RunFolder& folder, double time_limit) const {
  RunRequest request{{}, time_limit};
  folder.top.native().copy(request.folder.data(), request.folder.size() - 1);
  send_message(channel_, request);
  while (!wait_for_input(channel_, 20)) {
    if (was_interrupted()) ::kill(supervisor_, SIGINT);
  }
  Report report;
  if (!receive_message(channel_, report)) report.error = ECHILD;
  if (report.error != 0) throw std::system_error(report.error, std::generic_category());
  return report.ending;
}

std::string name_of_fault(long long code) {
  if (code == SIGSEGV) return "a segmentation fault (a bad address, or endless recursion)";
  if (code == SIGFPE) return "a floating-point exception (such as a division by zero)";
  if (code == SIGABRT) return "an abort (a failed assertion, or an uncaught exception)";
  return std::string("the signal '") + ::strsignal(static_cast<int>(code)) + "'";
}

std::string program_file(const std::string& name) { return name; }

void set_variable(const std::string& name, const std::string& value) {
  ::setenv(name.c_str(), value.c_str(), 1);
}

}  // namespace game::system
