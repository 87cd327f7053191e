#pragma once

#include <string>
#include <vector>

#include "grading/rules.hpp"
#include "os/program.hpp"

// From the command that the user typed to the way in which the program is started.
namespace game {

constexpr std::uint64_t megabyte = std::uint64_t{1} << 20U;

// Prepares to start a program as a judge would. Runtimes that manage their own memory are told the
// limits through environment variables, which reach them even if a script starts them.
system::Launch prepare_launch(const std::vector<std::string>& command, const Rules& rules);

// The arguments that look like further programs to grade, as a wildcard such as class/* gives them.
std::vector<std::string> other_programs_in(const std::vector<std::string>& command);

}  // namespace game
