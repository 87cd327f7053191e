#pragma once

#include <string>
#include <vector>

namespace game {

// A graded program runs in a temporary folder, but its command was written for the user's folder.
// This returns the command with its paths made absolute. It also sets the environment variables
// through which Java and Python find a class or a module in the user's folder.
std::vector<std::string> for_another_folder(const std::vector<std::string>& command);

}  // namespace game
