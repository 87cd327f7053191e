#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// The calls to the operating system for files, streams and signals. system_posix.cpp and
// system_windows.cpp each implement them. Paths are UTF-8, and a call that fails sets errno.
namespace game::system {

using Descriptor = int;
constexpr Descriptor standard_input = 0;
constexpr Descriptor standard_output = 1;
constexpr Descriptor standard_error = 2;

// A device is a terminal or the null device, and a socket counts as a pipe.
enum class Kind { absent, file, folder, device, pipe };

// What a path or a descriptor leads to. Two names for one file have the same identity.
struct Identity {
  Kind kind = Kind::absent;
  std::uint64_t volume = 0;
  // The file's number on its volume, or 0 if the system does not give one.
  std::uint64_t number = 0;

  bool is_same_as(const Identity& other) const {
    return number != 0 && number == other.number && volume == other.volume;
  }
};

Identity identify(Descriptor descriptor);
Identity identify(const std::string& path);

// Opening returns a negative descriptor on failure. Opening for writing creates a missing file.
Descriptor open_for_reading(const std::string& path);
enum class OldBytes { drop, keep };
Descriptor open_for_writing(const std::string& path, OldBytes old = OldBytes::drop);
bool close(Descriptor descriptor);
// These two return the number of bytes that they moved, or a negative number on failure.
std::ptrdiff_t read(Descriptor descriptor, char* buffer, std::size_t size);
std::ptrdiff_t write(Descriptor descriptor, std::string_view bytes);
// Cuts the bytes just written off the end of a file.
void take_back(Descriptor descriptor, std::size_t bytes);

// Some judges kill a program that makes the system calls behind the next four functions, so a
// plain run must call them only when it has to.
bool is_terminal(Descriptor descriptor);
// Returns whether data, or the end of the data, came within the time.
bool wait_for_input(Descriptor descriptor, int milliseconds);
// Whether standard input is another program's standard output. Only Linux can tell, and the answer
// is false elsewhere.
bool is_input_a_pipeline();
// After this call, an interrupt sets was_interrupted() and does not end the program. An interrupt
// is Ctrl-C, a plain kill, or the closing of the terminal.
void catch_interrupts();

bool was_interrupted();

// The system's message for an error, in UTF-8.
std::string describe(std::error_code error);

// Sets the standard streams to pass bytes unchanged, and returns the program's arguments.
std::vector<std::string> start(int argc, char** argv);
// Returns the files that match a pattern such as *.in. Only Windows leaves that to the program.
std::vector<std::string> expand_wildcards(const std::string& path);
// The number of columns of the terminal on standard output, or 0 if that is unknown.
int terminal_width();
// Switches on colours in the terminal on standard output, and returns whether it can show them.
bool prepare_terminal();
// Whether the console closes when the program ends, as it does after a double click.
bool owns_console();

}  // namespace game::system
