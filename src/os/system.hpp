#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// All that the program asks of the operating system. Paths are UTF-8, and a failure sets errno.
namespace game::system {

using Descriptor = int;
constexpr Descriptor standard_input = 0;
constexpr Descriptor standard_output = 1;
constexpr Descriptor standard_error = 2;

// A device is a terminal or the null device, and a socket counts as a pipe.
enum class Kind { absent, file, folder, device, pipe };

struct Identity {
  Kind kind = Kind::absent;
  std::uint64_t volume = 0;
  // 0 if the system does not say.
  std::uint64_t number = 0;

  bool is_same_as(const Identity& other) const {
    return number != 0 && number == other.number && volume == other.volume;
  }
};

Identity identify(Descriptor descriptor);
Identity identify(const std::string& path);

// Negative on failure. A file opened for writing is created if need be.
Descriptor open_for_reading(const std::string& path);
enum class OldBytes { drop, keep };
Descriptor open_for_writing(const std::string& path, OldBytes old = OldBytes::drop);
bool close(Descriptor descriptor);
// The number of bytes moved, negative on failure.
std::ptrdiff_t read(Descriptor descriptor, char* buffer, std::size_t size);
std::ptrdiff_t write(Descriptor descriptor, std::string_view bytes);
// Cuts the bytes just written off the end of a file.
void take_back(Descriptor descriptor, std::size_t bytes);

// Some judges kill a program that makes the calls behind these three, so use them only in need.
bool is_terminal(Descriptor descriptor);
// Whether data, or the end of it, came within the time.
bool wait_for_input(Descriptor descriptor, int milliseconds);
// An interrupt is any request to end that can be heard: Ctrl-C, a plain kill, or a closed terminal.
void catch_interrupts();

bool was_interrupted();

// The system's words for an error.
std::string describe(std::error_code error);

// Sets the standard streams to pass bytes unchanged, and returns the arguments after the name.
std::vector<std::string> start(int argc, char** argv);
// The files that a pattern such as *.in names, where the shell leaves that to the program.
std::vector<std::string> expand_wildcards(const std::string& path);
// The columns of the terminal on standard output, or 0 if it does not say.
int terminal_width();
// Says whether the terminal on standard output can show colours.
bool prepare_terminal();
// Whether the console closes when the program ends, as it does after a double click.
bool owns_console();

}  // namespace game::system
