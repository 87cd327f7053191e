#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

// The one list of commands and flags, for parsing, for the help and for the manual page.
namespace game {

struct CommandPage {
  std::string_view name;
  // Each is a text of whole lines.
  std::string_view usage;
  std::string_view about;
  std::string_view examples;
};

// In the order of Command.
const std::vector<CommandPage>& command_pages();

constexpr unsigned bit_of(Command command) { return 1U << static_cast<unsigned>(command); }

// A flag has one of these for each of its meanings, and they all apply it alike.
struct FlagUse {
  std::string_view name;
  // Empty if it takes none.
  std::string_view value_name;
  unsigned commands;
  std::string_view help;
  void (*apply)(Request&, const std::string& value);
};

constexpr unsigned for_all = ~0U;

const std::vector<FlagUse>& flag_uses();

}  // namespace game
