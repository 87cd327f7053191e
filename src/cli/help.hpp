#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace game {

// The text that --help prints. It is short enough to fit on one screen.
std::string help_text(Command command);

// The help of every command as one page in roff, the format that man reads.
std::string manual_page();

}  // namespace game
