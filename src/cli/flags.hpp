#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/failure.hpp"
#include "cli/arguments.hpp"

// The tables of commands and flags. The parser, the help and the manual page all read them.
namespace game {

struct CommandPage {
  std::string_view name;
  ExitStatus (*carry_out)(const Request&);
  // The three parts of the help. Each of their lines ends in a line feed.
  std::string_view usage;
  std::string_view about;
  std::string_view examples;
};

// The pages are in the order of the enum Command.
const std::vector<CommandPage>& command_pages();
inline const CommandPage& page_of(Command command) {
  return command_pages()[static_cast<std::size_t>(command)];
}

constexpr unsigned bit_of(Command command) { return 1U << static_cast<unsigned>(command); }

// A flag as some commands use it. A flag whose help differs between commands has several entries,
// which must all have the same `apply`.
struct FlagUse {
  std::string_view name;
  // The name of the flag's value in the help, or empty if the flag takes no value.
  std::string_view value_name;
  // The bit_of() each command that takes the flag.
  unsigned commands;
  std::string_view help;
  void (*apply)(Request&, const std::string& name, const std::string& value);
};

constexpr unsigned for_all = ~0U;

const std::vector<FlagUse>& flag_uses();

}  // namespace game
