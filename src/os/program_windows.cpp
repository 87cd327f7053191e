#include <windows.h>
// It needs the one above.
#include <psapi.h>

#include <algorithm>
#include <cwctype>
#include <filesystem>
#include <memory>
#include <system_error>

#include "os/program.hpp"
#include "os/stopwatch.hpp"

namespace game::system {
namespace {

using Cause = Ending::Kind;
using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

constexpr DWORD pipe_bytes = 65536;

void require(bool has_worked) {
  if (!has_worked)
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

Handle owned(HANDLE handle) {
  require(handle != nullptr &&
          handle != INVALID_HANDLE_VALUE);  // NOLINT(performance-no-int-to-ptr)
  return {handle, CloseHandle};
}

Handle open_for_program(const std::string& path, DWORD access) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  return owned(CreateFileW(std::filesystem::u8path(path).c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                           OPEN_ALWAYS, 0, nullptr));
}

// Quoted so that the program's C runtime splits it into the same words.
std::wstring command_line(const std::vector<std::string>& words) {
  std::wstring line;
  for (const std::string& word : words) {
    line += line.empty() ? L"\"" : L" \"";
    std::size_t backslashes = 0;
    for (const wchar_t character : std::filesystem::u8path(word).wstring()) {
      if (character == L'"') line.append(backslashes + 1, L'\\');
      backslashes = character == L'\\' ? backslashes + 1 : 0;
      line += character;
    }
    line.append(backslashes, L'\\') += L'"';
  }
  return line;
}

// Windows would hand a batch file to a shell, which reads the arguments as commands.
void refuse_batch_file(const std::string& program) {
  std::wstring extension =
      std::filesystem::u8path(program.substr(0, program.find_last_not_of(". ") + 1))
          .extension()
          .native();
  std::transform(extension.begin(), extension.end(), extension.begin(), std::towlower);
  if (extension == L".bat" || extension == L".cmd")
    throw std::system_error(std::make_error_code(std::errc::executable_format_error));
}

std::uint64_t peak_resident_bytes(HANDLE program) {
  PROCESS_MEMORY_COUNTERS counters{};
  K32GetProcessMemoryInfo(program, &counters, sizeof counters);
  return counters.PeakWorkingSetSize;
}

// Says whether the pipe was filling up.
bool read_errors(HANDLE pipe, Excerpt& excerpt) {
  std::array<char, pipe_bytes> bytes{};
  DWORD count = 0;
  if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) != 0 && count > 0 &&
      ReadFile(pipe, bytes.data(), pipe_bytes, &count, nullptr) != 0)
    excerpt.add({bytes.data(), count});
  return count > 4096;
}

Cause watch(HANDLE program, HANDLE errors, const Launch& launch, Ending& ending) {
  const Stopwatch stopwatch(launch.seconds);
  while (true) {
    const DWORD patience = read_errors(errors, ending.standard_error) ? 0 : 2;
    const bool has_ended = WaitForSingleObject(program, patience) == WAIT_OBJECT_0;
    ending.seconds = stopwatch.seconds();
    ending.peak_resident_bytes = std::max(ending.peak_resident_bytes, peak_resident_bytes(program));
    if (launch.is_flooding()) return Cause::flooded;
    if (stopwatch.says_stop()) return was_interrupted() ? Cause::interrupted : Cause::out_of_time;
    if (launch.most_resident_bytes != 0 && ending.peak_resident_bytes > launch.most_resident_bytes)
      return Cause::out_of_memory;
    DWORD status = 0;
    if (!has_ended || GetExitCodeProcess(program, &status) == 0) continue;
    ending.code = status;
    // The codes of exceptions begin so.
    return status >> 16U == 0xC000 ? Cause::killed : Cause::exited;
  }
}

// Their files can be removed only once they are gone. Returns their processor time.
double end_all_in(HANDLE job) {
  TerminateJobObject(job, 1);
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  for (int rounds = 0; rounds < 1000; ++rounds) {
    if (QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account,
                                  sizeof account, nullptr) == 0 ||
        account.ActiveProcesses == 0)
      break;
    Sleep(1);
  }
  return static_cast<double>(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart) /
         1e7;
}

}  // namespace

Ending run_program(const Launch& launch) {
  refuse_batch_file(launch.command.front());
  // A job holds the program and all that it starts. No crash waits in a dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  const Handle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits) != 0);

  const Handle input = open_for_program(launch.input, GENERIC_READ);
  const Handle output = open_for_program(launch.output, GENERIC_WRITE);
  std::array<HANDLE, 2> pipe{};
  require(CreatePipe(&pipe.front(), &pipe.back(), nullptr, pipe_bytes) != 0);
  const Handle errors_read = owned(pipe.front());
  const Handle errors = owned(pipe.back());
  require(SetHandleInformation(errors.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) != 0);
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = input.get();
  startup.hStdOutput = output.get();
  startup.hStdError = errors.get();
  PROCESS_INFORMATION started{};
  std::wstring line = command_line(launch.command);
  require(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr,
                         std::filesystem::u8path(launch.folder).c_str(), &startup, &started) != 0);
  const Handle program = owned(started.hProcess);
  const Handle thread = owned(started.hThread);
  if (AssignProcessToJobObject(job.get(), program.get()) == 0) {
    TerminateProcess(program.get(), 1);
    require(false);
  }
  ResumeThread(thread.get());
  Ending ending;
  ending.kind = watch(program.get(), errors_read.get(), launch, ending);
  ending.processor_seconds = end_all_in(job.get());
  WaitForSingleObject(program.get(), 1000);
  read_errors(errors_read.get(), ending.standard_error);
  return ending;
}

std::string name_of_fault(long long code) {
  if (code == EXCEPTION_ACCESS_VIOLATION) return "an access violation (a bad address)";
  if (code == EXCEPTION_STACK_OVERFLOW) return "a stack overflow";
  if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) return "a division by zero";
  if (code == EXCEPTION_ILLEGAL_INSTRUCTION) return "an illegal instruction";
  if (code == STATUS_STACK_BUFFER_OVERRUN) return "an abort, or an overrun of the stack";
  return "a fatal exception, with exit status " + std::to_string(code);
}

std::string program_file(const std::string& name) {
  const bool means_exe =
      identify(name + ".exe").kind == Kind::file &&
      (identify(name).kind != Kind::file || !std::filesystem::u8path(name).has_extension());
  return means_exe ? name + ".exe" : name;
}

}  // namespace game::system
