#include <array>
#include <new>

#include "base/printable.hpp"
#include "cli/commands/commands.hpp"
#include "cli/destinations.hpp"
#include "cli/flags.hpp"
#include "cli/help.hpp"
#include "cli/input_files.hpp"
#include "io/text/input_error.hpp"
#include "os/output.hpp"
#include "os/system.hpp"

namespace game {
namespace {

ExitStatus carry_out(const Request& request) {
  if (request.manual) {
    Destinations({}).add(request.output.value_or("-"));
    write_file(request.output.value_or("-"), manual_page());
    return ExitStatus::answered;
  }
  if (request.help || request.version) {
    print(request.help ? help_text(request.command) : "game.exe " GAME_VERSION "\n");
    return ExitStatus::answered;
  }
  return page_of(request.command).carry_out(request);
}

ExitStatus carry_out_and_report(int argc, char** argv) {
  try {
    return carry_out(parse_arguments(system::start(argc, argv)));
  } catch (const InputError& error) {
    tell(std::string(error.what()) + "\n");
  } catch (const BadInputFile& error) {
    tell(std::string(error.what()) + "\n");
  } catch (const Stop& stop) {
    tell(std::string("game.exe: ") + stop.what() + "\n");
    return ExitStatus::stopped;
  } catch (const std::bad_alloc&) {
    tell("game.exe: out of memory\n");
  } catch (const std::system_error& error) {
    tell("game.exe: " + system::describe(error.code()) + "\n");
  } catch (const std::exception& error) {
    tell("game.exe: " + printable(error.what()) + "\n");
  }
  return ExitStatus::failed;
}

}  // namespace

int run(int argc, char** argv) {
  const ExitStatus status = carry_out_and_report(argc, argv);
  // After a double click on Windows, the message would vanish with its window.
  if (status == ExitStatus::failed && system::owns_console()) {
    tell("Press Enter to close this window.\n");
    std::array<char, 256> line{};
    system::read(system::standard_input, line.data(), line.size());
  }
  return static_cast<int>(status);
}

}  // namespace game
