#pragma once

#include <string>

namespace game {

// Makes a path or an argument safe to put in a message. Ordinary UTF-8 text stays as it is. A
// character that could control a terminal or reorder the line is shown as \xNN escapes, and so is
// each byte that is not valid UTF-8.
std::string printable(const std::string& text);

}  // namespace game
