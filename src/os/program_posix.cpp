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
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <system_error>
#include <utility>

#include "os/program.hpp"
#include "os/stopwatch.hpp"

namespace game::system {
namespace {

using Cause = Ending::Kind;
// The end to read, and the end to write.
using Pipe = std::array<Descriptor, 2>;

// What comes back from the supervisor: first of all, why the program could not be started.
struct Report {
  int error = 0;
  Ending ending;
};

[[noreturn]] void report_and_exit(Descriptor pipe, const Report& report) {
  ::_exit(::write(pipe, &report, sizeof report) < 0 ? 1 : 0);
}

Pipe make_pipe() {
  Pipe pipe{};
  if (::pipe(pipe.data()) != 0) throw std::system_error(errno, std::generic_category());
  // Clear of the standard streams, which may be closed here and are replaced for the program.
  for (Descriptor& end : pipe) close(std::exchange(end, ::fcntl(end, F_DUPFD_CLOEXEC, 3)));
  return pipe;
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

void set_limits(const Launch& launch) {
  const rlimit no_core{0, 0};
  const rlimit file_size{launch.most_file_bytes, launch.most_file_bytes};
  rlimit stack{};
  ::getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::clamp<rlim_t>(launch.stack_bytes, stack.rlim_cur, stack.rlim_max);
  ::setrlimit(RLIMIT_CORE, &no_core);
  ::setrlimit(RLIMIT_FSIZE, &file_size);
  ::setrlimit(RLIMIT_STACK, &stack);
}

// Returns only if that fails.
void become_program(const Launch& launch, Descriptor errors) {
  std::vector<std::string> words = launch.command;
  words.front() = find_program(words.front());
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  ::setpgid(0, 0);
  for (const int signal : {SIGXFSZ, SIGTSTP}) static_cast<void>(std::signal(signal, SIG_DFL));
  set_limits(launch);
  if (redirect(standard_input, launch.input, O_RDONLY) &&
      redirect(standard_output, launch.output, O_WRONLY | O_CREAT) &&
      ::dup2(errors, standard_error) >= 0 && ::chdir(launch.folder.c_str()) == 0) {
    ::execv(arguments.front(), arguments.data());
  }
}

struct Process {
  pid_t number = 0;
  pid_t parent = 0;
  pid_t group = 0;
  std::uint64_t resident_bytes = 0;
};

// None where the system has no /proc.
std::vector<Process> all_processes() {
  std::vector<Process> processes;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end;
       entry.increment(error)) {
    // "NUMBER (NAME) STATE PARENT GROUP", and as the 24th field the pages that are resident.
    std::string line;
    if (!std::getline(std::ifstream(entry->path() / "stat"), line, '\0')) continue;
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    Process process{static_cast<pid_t>(std::strtol(line.c_str(), nullptr, 10))};
    std::string skipped;
    fields >> skipped >> process.parent >> process.group;
    for (int field = 6; field < 24; ++field) fields >> skipped;
    if (!(fields >> process.resident_bytes) || process.number <= 0) continue;
    process.resident_bytes *= static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
    processes.push_back(process);
  }
  return processes;
}

// A process of its own, so that all its children are the program's, and so that they are ended
// however game.exe is.
class Supervisor {
 public:
  Supervisor(const Launch& launch, pid_t owner) : launch_(launch), owner_(owner) {}

  [[noreturn]] void run(Descriptor reports, Pipe errors) {
    // Out of the terminal's reach: after Ctrl-Z it goes on timing, and it outlives Ctrl-\.
    static_cast<void>(std::signal(SIGTSTP, SIG_IGN));
    ::setpgid(0, 0);
#ifdef __linux__
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::prctl(PR_SET_NAME, "supervisor");
#endif
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
    program_ = ::fork();
    if (program_ == 0) become_program(launch_, errors[1]);
    if (program_ <= 0) report_and_exit(reports, {errno, {}});
    errors_ = errors[0];
    ::fcntl(errors_, F_SETFL, O_NONBLOCK);

    ending_.kind = watch();
    end_all();
    read_errors();
    take_usage();
    if (is_orphaned()) launch_.clean_up();
    report_and_exit(reports, {0, ending_});
  }

 private:
  bool is_orphaned() const { return ::getppid() != owner_; }

  // It leaves the program unreaped, so that its number still names its group.
  Cause watch() {
    constexpr int rounds_between_looks_at_memory = 50;
    const Stopwatch stopwatch(launch_.seconds);
    for (long long round = 1;; ++round) {
      siginfo_t state{};
      ::waitid(P_PID, static_cast<id_t>(program_), &state, WEXITED | WNOHANG | WNOWAIT);
      ending_.seconds = stopwatch.seconds();
      ending_.code = state.si_status;
      const bool was_killed = state.si_pid != 0 && state.si_code != CLD_EXITED;
      if (launch_.is_flooding() || (was_killed && state.si_status == SIGXFSZ))
        return Cause::flooded;
      if (was_interrupted() || is_orphaned()) return Cause::interrupted;
      if (stopwatch.says_stop()) return Cause::out_of_time;
      if (state.si_pid != 0) return was_killed ? Cause::killed : Cause::exited;
      if (round % rounds_between_looks_at_memory == 0 && is_over_memory_limit())
        return Cause::out_of_memory;
      // Not a wait on the pipe: waking a reader would slow each small write of the program.
      if (!read_errors()) ::usleep(500);
    }
  }

  bool is_over_memory_limit() const {
    if (launch_.most_resident_bytes == 0) return false;
    const std::vector<Process> processes = all_processes();
    return std::any_of(processes.begin(), processes.end(), [&](const Process& process) {
      return process.group == program_ && process.resident_bytes > launch_.most_resident_bytes;
    });
  }

  // Says whether the pipe was filling up.
  bool read_errors() {
    std::array<char, 65536> bytes{};
    const std::ptrdiff_t count = read(errors_, bytes.data(), bytes.size());
    if (count > 0) ending_.standard_error.add({bytes.data(), static_cast<std::size_t>(count)});
    return count > 4096;
  }

  void end_all() const {
    ::kill(-program_, SIGKILL);
    ::kill(program_, SIGKILL);
    ::waitpid(program_, nullptr, 0);
    // Those that left the program's group have become children of this process, where Linux allows
    // that. One that cannot be killed is given up after about a second.
    for (int rounds = 0; rounds < 1000;) {
      const pid_t ended = ::waitpid(-1, nullptr, WNOHANG);
      if (ended < 0) break;
      if (ended > 0) continue;
      for (const Process& process : all_processes()) {
        if (process.parent == ::getpid()) ::kill(process.number, SIGKILL);
      }
      ::usleep(1000);
      ++rounds;
    }
  }

  void take_usage() {
#ifdef __APPLE__
    constexpr std::uint64_t unit_of_memory = 1;
#else
    constexpr std::uint64_t unit_of_memory = 1024;
#endif
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
      ending_.processor_seconds +=
          static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
    ending_.peak_resident_bytes = unit_of_memory * static_cast<std::uint64_t>(usage.ru_maxrss);
  }

  const Launch& launch_;
  pid_t owner_;
  pid_t program_ = 0;
  Descriptor errors_ = -1;
  Ending ending_;
};

}  // namespace

Ending run_program(const Launch& launch) {
  const Pipe reports = make_pipe();
  const Pipe errors = make_pipe();
  const pid_t owner = ::getpid();
  const pid_t supervisor = ::fork();
  if (supervisor == 0) Supervisor(launch, owner).run(reports[1], errors);
  Report report{supervisor < 0 ? errno : ECHILD, {}};
  for (const Descriptor end : {reports[1], errors[0], errors[1]}) close(end);
  while (!wait_for_input(reports[0], 20)) {
    if (was_interrupted()) ::kill(supervisor, SIGINT);
  }
  while (::read(reports[0], &report, sizeof report) < 0 && errno == EINTR) {
  }
  while (supervisor > 0 && ::waitpid(supervisor, nullptr, 0) < 0 && errno == EINTR) {
  }
  close(reports[0]);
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

}  // namespace game::system
