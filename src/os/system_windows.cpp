#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "os/system.hpp"

namespace game::system {
namespace {

std::atomic<bool> interrupted{false};

BOOL WINAPI note_interrupt(DWORD event) {
  interrupted = true;
  // After any event but these two, Windows ends the process as soon as this handler returns. The
  // main thread needs time to write its answers, and ends the process itself.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

HANDLE handle_of(Descriptor descriptor) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime keeps handles as integers.
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

std::wstring widen(const std::string& path) { return std::filesystem::u8path(path).wstring(); }

Identity identity_from(HANDLE handle) {
  const DWORD type = GetFileType(handle);
  if (type == FILE_TYPE_CHAR) return {Kind::device};
  if (type == FILE_TYPE_PIPE) return {Kind::pipe};
  if (type != FILE_TYPE_DISK) return {};
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileInformationByHandle(handle, &about) == 0) return {Kind::file};
  const bool is_folder = (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return {is_folder ? Kind::folder : Kind::file, about.dwVolumeSerialNumber,
          (std::uint64_t{about.nFileIndexHigh} << 32U) | about.nFileIndexLow};
}

unsigned chunk(std::size_t size) {
  return static_cast<unsigned>(std::min<std::size_t>(size, 16384));
}

}  // namespace

Identity identify(Descriptor descriptor) {
  // _get_osfhandle() gives -2 for a handle that the parent left null, and -1 for no handle at all.
  return _get_osfhandle(descriptor) < 0 ? Identity{} : identity_from(handle_of(descriptor));
}

Identity identify(const std::string& path) {
  HANDLE handle =
      CreateFileW(widen(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return {};  // NOLINT(performance-no-int-to-ptr)
  const Identity identity = identity_from(handle);
  CloseHandle(handle);
  return identity;
}

Descriptor open_for_reading(const std::string& path) {
  return _wopen(widen(path).c_str(), _O_RDONLY | _O_BINARY);
}

Descriptor open_for_writing(const std::string& path, OldBytes old) {
  return _wopen(widen(path).c_str(),
                _O_WRONLY | _O_CREAT | (old == OldBytes::drop ? _O_TRUNC : 0) | _O_BINARY,
                _S_IREAD | _S_IWRITE);
}

bool close(Descriptor descriptor) { return _close(descriptor) == 0; }

std::ptrdiff_t read(Descriptor descriptor, char* buffer, std::size_t size) {
  const int count = _read(descriptor, buffer, chunk(size));
  // At a console, Ctrl-Z on a line of its own is how people end their input.
  return count > 0 && buffer[0] == '\x1A' && is_terminal(descriptor) ? 0 : count;
}

std::ptrdiff_t write(Descriptor descriptor, std::string_view bytes) {
  // A chunk ends at a line end if possible, because a console garbles a character cut in two.
  std::size_t size = chunk(bytes.size());
  const std::size_t line_end = bytes.rfind('\n', size - 1);
  if (size < bytes.size() && line_end != std::string_view::npos) size = line_end + 1;
  if (!is_terminal(descriptor)) return _write(descriptor, bytes.data(), chunk(size));
  // A console would read the bytes in its own code page, so it is given UTF-16 instead.
  std::wstring wide(size, 0);
  const int length = MultiByteToWideChar(CP_UTF8, 0, bytes.data(), static_cast<int>(size),
                                         wide.data(), static_cast<int>(size));
  DWORD written = 0;
  if (WriteConsoleW(handle_of(descriptor), wide.data(), static_cast<DWORD>(length), &written,
                    nullptr) != 0) {
    return static_cast<std::ptrdiff_t>(size);
  }
  errno = EIO;
  return -1;
}

void take_back(Descriptor descriptor, std::size_t bytes) {
  if (_lseeki64(descriptor, -static_cast<long long>(bytes), SEEK_CUR) >= 0)
    SetEndOfFile(handle_of(descriptor));
}

bool is_terminal(Descriptor descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

bool wait_for_input(Descriptor descriptor, int milliseconds) {
  if (identify(descriptor).kind != Kind::pipe) return true;
  const ULONGLONG deadline = GetTickCount64() + static_cast<ULONGLONG>(milliseconds);
  DWORD waiting = 0;
  while (PeekNamedPipe(handle_of(descriptor), nullptr, 0, nullptr, &waiting, nullptr) != 0 &&
         waiting == 0) {
    if (GetTickCount64() >= deadline) return false;
    Sleep(5);
  }
  return true;
}

bool is_input_a_pipeline() { return false; }

void catch_interrupts() { SetConsoleCtrlHandler(note_interrupt, TRUE); }

bool was_interrupted() { return interrupted; }

std::string describe(std::error_code error) {
  // The library's message for a Windows error is in the ANSI code page, so ask Windows itself.
  if (error.category() != std::system_category()) return error.message();
  std::array<wchar_t, 512> text{};
  FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                 static_cast<DWORD>(error.value()), 0, text.data(), DWORD{text.size()}, nullptr);
  std::string words = std::filesystem::path(text.data()).u8string();
  if (words.empty()) return "error " + std::to_string(error.value());
  // Some messages have a gap to fill, as in "%1 is not a valid Win32 application".
  for (std::size_t gap = 0; (gap = words.find('%', gap)) != std::string::npos; ++gap) {
    const std::size_t end = words.find_first_not_of("0123456789!hsw", gap + 1);
    if (end != gap + 1) words.replace(gap, end - gap, "this file");
  }
  return words.substr(0, words.find_last_not_of(". \r\n") + 1);
}

std::vector<std::string> start(int /*argc*/, char** /*argv*/) {
  for (const Descriptor stream : {standard_input, standard_output}) {
    if (identify(stream).kind != Kind::absent) _setmode(stream, _O_BINARY);
  }
  // argv has lost every character outside the system's code page.
  int count = 0;
  LPWSTR* wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(std::filesystem::path(wide[i]).u8string());
  LocalFree(wide);
  return arguments;
}

std::vector<std::string> expand_wildcards(const std::string& path) {
  const std::size_t name = path.find_last_of("/\\:") + 1;
  if (path.find_first_of("*?", name) == std::string::npos) return {path};
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(widen(path).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return {path};  // NOLINT(performance-no-int-to-ptr)
  std::vector<std::string> paths;
  do {
    if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) continue;
    paths.push_back(path.substr(0, name) + std::filesystem::path(found.cFileName).u8string());
  } while (FindNextFileW(search, &found) != 0);
  FindClose(search);
  std::sort(paths.begin(), paths.end());
  return paths.empty() ? std::vector<std::string>{path} : paths;
}

int terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(standard_output), &screen) == 0) return 0;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool prepare_terminal() {
  DWORD mode = 0;
  HANDLE console = handle_of(standard_output);
  return GetConsoleMode(console, &mode) != 0 &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool owns_console() {
  std::array<DWORD, 2> processes{};
  return is_terminal(standard_input) && is_terminal(standard_error) &&
         GetConsoleProcessList(processes.data(), 2) == 1;
}

}  // namespace game::system
