#include <windows.h>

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

Ending watch(HANDLE program, const Launch& launch) {
  const Stopwatch stopwatch(launch.seconds);
  while (true) {
    const bool has_ended = WaitForSingleObject(program, 2) == WAIT_OBJECT_0;
    const double seconds = stopwatch.seconds();
    if (launch.is_flooding()) return {Cause::flooded, 0, seconds};
    if (stopwatch.says_stop())
      return {was_interrupted() ? Cause::interrupted : Cause::out_of_time, 0, seconds};
    DWORD status = 0;
    if (has_ended && GetExitCodeProcess(program, &status) != 0)
      return {Cause::exited, status, seconds};
  }
}

// Their files can be removed only once they are gone.
void end_all_in(HANDLE job) {
  TerminateJobObject(job, 1);
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  for (int rounds = 0; rounds < 1000; ++rounds) {
    if (QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account,
                                  sizeof account, nullptr) == 0 ||
        account.ActiveProcesses == 0)
      return;
    Sleep(1);
  }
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
  const Handle errors = open_for_program("NUL", GENERIC_WRITE);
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
  const Ending ending = watch(program.get(), launch);
  end_all_in(job.get());
  WaitForSingleObject(program.get(), 1000);
  return ending;
}

}  // namespace game::system
