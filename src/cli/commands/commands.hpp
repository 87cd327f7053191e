#pragma once

#include "base/failure.hpp"
#include "cli/arguments.hpp"

namespace game {

// Carries out a command line, reports any failure on standard error, and returns the exit status.
int run(int argc, char** argv);

// Each command throws Failure for bad usage or a file that it cannot use, InputError for a
// malformed board or route, and Stop after a time limit or an interrupt.
ExitStatus solve_command(const Request& request);
ExitStatus check_command(const Request& request);
ExitStatus generate_command(const Request& request);
ExitStatus generate_tests_command(const Request& request);
ExitStatus validate_command(const Request& request);
ExitStatus judge_command(const Request& request);
ExitStatus stress_command(const Request& request);
ExitStatus draw_command(const Request& request);
ExitStatus cnf_command(const Request& request);

}  // namespace game
