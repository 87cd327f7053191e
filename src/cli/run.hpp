#pragma once

namespace game {

// Carries out a command line, reports any failure on standard error, and returns the exit status.
int run(int argc, char** argv);

}  // namespace game
