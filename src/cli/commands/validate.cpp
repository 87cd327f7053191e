#include <algorithm>

#include "cli/commands/commands.hpp"
#include "os/input.hpp"
#include "os/output.hpp"
#include "setter/tests/validator.hpp"

namespace game {

ExitStatus validate_command(const Request& request) {
  if (request.operands.empty()) throw Failure("validate takes one or more files");
  ExitStatus status = ExitStatus::answered;
  for (const std::string& path : request.operands) {
    std::string departures;
    try {
      Input input(path);
      const std::string bytes = input.take(most_bytes_to_validate + 1);
      for (const std::string& departure : departures_from_statement(bytes, input.name())) {
        departures += departure + "\n";
        status = std::max(status, ExitStatus::rejected);
      }
    } catch (const Failure& failure) {
      // The loop goes on, so that one unreadable file does not hide the faults of the others.
      tell(std::string("game.exe: ") + failure.what() + "\n");
      status = ExitStatus::failed;
    }
    print(departures);
  }
  return status;
}

}  // namespace game
