#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace game {

// It fits a screen.
std::string help_text(Command command);

// The help of every command, in roff for man.
std::string manual_page();

}  // namespace game
