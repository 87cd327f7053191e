#pragma once

#include "cli/arguments.hpp"
#include "cli/failure.hpp"

namespace game {

// Each may throw Failure, InputError or Stopped.
ExitStatus solve_command(const Request& request);
ExitStatus check_command(const Request& request);
ExitStatus generate_command(const Request& request);
ExitStatus validate_command(const Request& request);

}  // namespace game
