#include "support/process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <future>

#include "support/boards.hpp"

namespace game::testing {
namespace {

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

std::string read_all(int descriptor) {
  std::string bytes;
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = read(descriptor, buffer.data(), buffer.size())) > 0;) {
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

std::string read_up_to(int descriptor, const std::string& awaited) {
  std::string bytes;
  for (char byte = 0; !contains(bytes, awaited) && read(descriptor, &byte, 1) == 1;) bytes += byte;
  return bytes;
}

}  // namespace

Folder::Folder() {
  std::string pattern = std::filesystem::temp_directory_path() / "game-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder");
  path_ = pattern;
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void Folder::write(const std::string& name, const std::string& bytes) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
}

std::optional<std::string> Folder::read(const std::string& name) const {
  if (!std::filesystem::is_regular_file(path_ / name)) return std::nullopt;
  return read_file(path_ / name);
}

Setup redirect(int descriptor, const std::string& path) {
  return [=] {
    const int flags = descriptor == 0 ? O_RDONLY : O_WRONLY | O_CREAT;
    dup2(open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0600), descriptor);
  };
}

Setup limit_memory(int megabytes) {
  return [=] {
    constexpr rlim_t megabyte = 1U << 20U;
    const rlimit memory{megabytes * megabyte, megabytes * megabyte};
    const rlimit stack{megabyte, megabyte};
    if (setrlimit(RLIMIT_AS, &memory) != 0 || setrlimit(RLIMIT_STACK, &stack) != 0) _exit(126);
  };
}

Setup limit_file_size(int bytes) {
  return [=] {
    const rlimit size{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
    if (setrlimit(RLIMIT_FSIZE, &size) != 0) _exit(126);
  };
}

Setup shell(const std::string& command) {
  return [=] {
    const std::string folder = std::filesystem::path(GAME_EXECUTABLE).parent_path();
    execl("/bin/sh", "sh", "-c", ("PATH=$0:$PATH; " + command).c_str(), folder.c_str(), nullptr);
    _exit(127);
  };
}

std::string test_program(const std::string& name) { return GAME_TEST_PROGRAMS "/" + name; }

Setup instead(const std::string& name) {
  return [path = test_program(name)] {
    execl(path.c_str(), path.c_str(), nullptr);
    _exit(127);
  };
}

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << "status " << outcome.status << ", stdout '" << outcome.out << "', stderr '"
                << outcome.err << "'";
}

Process::Process(const Folder& folder, const Arguments& arguments, const Setup& setup) {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  const std::array<std::array<int, 2>, 3> pipes{make_pipe(), make_pipe(), make_pipe()};
  Arguments words = arguments;
  words.insert(words.begin(), GAME_EXECUTABLE);
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  id_ = fork();
  if (id_ == 0) {
    for (int stream = 0; stream < 3; ++stream) dup2(pipes[stream][stream == 0 ? 0 : 1], stream);
    if (chdir((folder / "").c_str()) != 0) _exit(126);
    if (setup) setup();
    execv(argv[0], argv.data());
    _exit(127);
  }
  for (const int end : {pipes[0][0], pipes[1][1], pipes[2][1]}) close(end);
  input_ = pipes[0][1];
  output_ = pipes[1][0];
  errors_ = pipes[2][0];
}

Process::~Process() {
  if (id_ > 0) {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  for (const int end : {input_, output_, errors_}) close(end);
}

bool Process::send(const std::string& bytes) const {
  return write(input_, bytes.data(), bytes.size()) == static_cast<ssize_t>(bytes.size());
}

void Process::close_input() {
  close(input_);
  input_ = -1;
}

std::string Process::read_line() const { return read_up_to(output_, "\n"); }

void Process::interrupt(int signal) const { kill(id_, signal); }

Outcome Process::wait() {
  auto errors = std::async(std::launch::async, read_all, errors_);
  Outcome outcome{0, read_all(output_), errors.get()};
  int status = 0;
  waitpid(id_, &status, 0);
  id_ = 0;
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  return outcome;
}

Outcome run(const Folder& folder, const Arguments& arguments, const std::string& input,
            const Setup& setup) {
  Process process(folder, arguments, [&] {
    if (input.empty()) redirect(0, "/dev/null")();
    if (setup) setup();
  });
  // Input that fits in a pipe is sent at once, before the program can tire of waiting for it.
  const bool fits = input.size() < 4096;
  auto feeding = std::async(fits ? std::launch::deferred : std::launch::async, [&] {
    process.send(input);
    process.close_input();
  });
  if (fits) feeding.wait();
  return process.wait();
}

Outcome run(const Arguments& arguments, const std::string& input) {
  return run(Folder(), arguments, input);
}

Terminal::Terminal() : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
  if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) {
    throw std::runtime_error("no pseudo-terminal");
  }
  path_ = ptsname(master_);
  // This end is held open, so that reading waits for the child and does not fail before it starts.
  slave_ = open(path_.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC);
}

Terminal::~Terminal() {
  close(slave_);
  close(master_);
}

void Terminal::type(const std::string& text) const {
  if (write(master_, text.data(), text.size()) < 0) throw std::runtime_error("cannot type");
}

std::string Terminal::read_until(const std::string& text) const {
  return read_up_to(master_, text);
}

}  // namespace game::testing
