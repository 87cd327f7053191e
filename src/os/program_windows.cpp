#include <windows.h>
// psapi.h must come after windows.h.
#include <psapi.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <sstream>
#include <utility>

#include "base/text.hpp"
#include "os/program.hpp"

namespace game::system {
namespace {

using Cause = Ending::Cause;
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

Handle open_for_program(const std::filesystem::path& path, DWORD access) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  return owned(CreateFileW(path.c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                           OPEN_ALWAYS, 0, nullptr));
}

// Joins the words with the quoting that makes the program's C runtime split them apart again.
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
  const std::string name = in_lower_case(program.substr(0, program.find_last_not_of(". ") + 1));
  const std::filesystem::path extension = std::filesystem::u8path(name).extension();
  if (extension == ".bat" || extension == ".cmd")
    throw std::system_error(std::make_error_code(std::errc::executable_format_error));
}

std::uint64_t peak_resident_bytes(HANDLE program) {
  PROCESS_MEMORY_COUNTERS counters{};
  K32GetProcessMemoryInfo(program, &counters, sizeof counters);
  return counters.PeakWorkingSetSize;
}

// Returns whether the pipe was filling up, in which case it should be read again at once.
bool read_errors(HANDLE pipe, std::string& errors) {
  std::array<char, pipe_bytes> bytes{};
  DWORD count = 0;
  if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) != 0 && count > 0 &&
      ReadFile(pipe, bytes.data(), pipe_bytes, &count, nullptr) != 0)
    errors.append(bytes.data(), count);
  drop_the_middle(errors);
  return count > 4096;
}

// Kills the processes of a job and returns their processor time. It waits up to a second for them
// to go, because their files cannot be removed until then.
double kill_all_in(HANDLE job) {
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

Runner::Runner(Launch launch) : launch_(std::move(launch)) {
  // The program inherits this mode, so a crash or a missing DLL does not wait in a dialog box.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

Runner::~Runner() = default;

Ending Runner::run(const RunFolder& folder, double time_limit) const {
  refuse_batch_file(launch_.command.front());
  // The job object holds the program and every process that it starts.
  const Handle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits) != 0);

  const Handle input = open_for_program(folder.input(), GENERIC_READ);
  const Handle output = open_for_program(folder.output(), GENERIC_WRITE);
  std::array<HANDLE, 2> pipe{};
  require(CreatePipe(&pipe.front(), &pipe.back(), nullptr, pipe_bytes) != 0);
  const Handle errors_read = owned(pipe.front());
  const Handle errors_written = owned(pipe.back());
  require(SetHandleInformation(errors_written.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) !=
          0);
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = input.get();
  startup.hStdOutput = output.get();
  startup.hStdError = errors_written.get();
  PROCESS_INFORMATION started{};
  std::wstring line = command_line(launch_.command);
  require(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr,
                         folder.working_folder().c_str(), &startup, &started) != 0);
  const Handle program = owned(started.hProcess);
  const Handle thread = owned(started.hThread);
  if (AssignProcessToJobObject(job.get(), program.get()) == 0) {
    TerminateProcess(program.get(), 1);
    require(false);
  }
  ResumeThread(thread.get());

  Ending ending;
  std::string errors;
  const Stopwatch stopwatch(time_limit);
  for (bool is_over = false; !is_over;) {
    const DWORD milliseconds = read_errors(errors_read.get(), errors) ? 0 : 2;
    const bool has_ended = WaitForSingleObject(program.get(), milliseconds) == WAIT_OBJECT_0;
    ending.wall_seconds = stopwatch.seconds();
    ending.peak_resident_bytes =
        std::max(ending.peak_resident_bytes, peak_resident_bytes(program.get()));
    const std::optional<Cause> reason =
        launch_.reason_to_kill(folder, stopwatch, ending.peak_resident_bytes);
    DWORD status = 0;
    if (has_ended) GetExitCodeProcess(program.get(), &status);
    ending.code = status;
    // The codes of Windows's own fatal errors begin with C000.
    ending.cause = reason.value_or(status >> 16U == 0xC000 ? Cause::killed : Cause::exited);
    is_over = has_ended || reason.has_value();
  }
  ending.processor_seconds = kill_all_in(job.get());
  WaitForSingleObject(program.get(), 1000);
  read_errors(errors_read.get(), errors);
  std::ofstream(folder.errors(), std::ios::binary) << errors;
  return ending;
}

std::string name_of_fault(long long code) {
  constexpr DWORD status_invalid_image_format = 0xC000007B;
  if (code == EXCEPTION_ACCESS_VIOLATION) return "an access violation (a bad address)";
  if (code == EXCEPTION_STACK_OVERFLOW) return "a stack overflow";
  if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) return "a division by zero";
  if (code == EXCEPTION_ILLEGAL_INSTRUCTION) return "an illegal instruction";
  if (code == STATUS_STACK_BUFFER_OVERRUN) return "an abort, or an overrun of the stack";
  if (code == STATUS_DLL_NOT_FOUND)
    return "a missing DLL (put it beside the program, or link with -static)";
  if (code == STATUS_ENTRYPOINT_NOT_FOUND || code == STATUS_ORDINAL_NOT_FOUND)
    return "a DLL of the wrong version (put the right one beside the program, or link with "
           "-static)";
  if (code == status_invalid_image_format)
    return "a DLL that is damaged, or is 32-bit where the program is 64-bit or the reverse";
  if (code == STATUS_DLL_INIT_FAILED) return "a DLL that failed to start";
  // Windows's documentation lists these codes in hexadecimal.
  std::ostringstream text;
  text << "the fatal error 0x" << std::hex << std::uppercase << code;
  return text.str();
}

std::string program_file(const std::string& name) {
  const bool means_exe =
      identify(name + ".exe").kind == Kind::file &&
      (identify(name).kind != Kind::file || !std::filesystem::u8path(name).has_extension());
  return means_exe ? name + ".exe" : name;
}

void set_variable(const std::string& name, const std::string& value) {
  _putenv_s(name.c_str(), value.c_str());
}

}  // namespace game::system
