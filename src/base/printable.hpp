#pragma once

#include <string>

namespace game {

// A path or an argument for a message. What could steer a terminal or reorder the line is escaped,
// and so is each byte that is not UTF-8.
std::string printable(const std::string& text);

}  // namespace game
