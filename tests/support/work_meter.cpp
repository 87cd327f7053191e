// Limits a program's work by a count, so that a test of its speed does not depend on the machine.
//
// In code that is compiled with -fsanitize-coverage=trace-pc, the compiler calls the function below
// in each basic block, which is a run of instructions without a branch. The program exits with
// status 3 once it has run more blocks than the environment variable MOST_BLOCKS allows.

#include <cstdlib>

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the compiler's name.
extern "C" void __sanitizer_cov_trace_pc() {
  static long long blocks_left = -1;
  if (blocks_left < 0) {
    const char* most = std::getenv("MOST_BLOCKS");
    blocks_left = most != nullptr ? std::strtoll(most, nullptr, 10) : 0;
  }
  if (blocks_left-- == 0) std::_Exit(3);
}
