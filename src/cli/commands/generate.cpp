#include "cli/commands/commands.hpp"
#include "cli/destinations.hpp"
#include "io/text/characters.hpp"
#include "io/write/text_writer.hpp"
#include "os/output.hpp"
#include "setter/boards/coil.hpp"
#include "setter/boards/generators.hpp"
#include "setter/boards/unique.hpp"

namespace game {
namespace {

Board generate(const std::string& family, int height, int width, const Request& request) {
  if (request.unique) {
    if (family != "planted" && family != "coil")
      throw Failure("--unique is for planted and coil boards only");
    return (family == "coil" ? unique_coil_board : unique_planted_board)(height, width,
                                                                         request.seed);
  }
  if (family == "planted") return planted_board(height, width, request.seed).board;
  if (family == "coil") return coil_board(height, width, request.seed).board;
  if (family == "lattice") {
    return request.winnable ? winnable_lattice(height, width, request.seed).board
                            : lattice_board(height, width, request.seed);
  }
  if (family != "open" && family != "scattered" && family != "island") {
    throw Failure("the family is open, scattered, planted, lattice, island or coil, not " +
                  quote(family));
  }
  if (request.winnable) throw Failure("--winnable is for lattice, planted and coil boards only");
  if (family == "island") return island_board(height, width, request.seed);
  return (family == "open" ? open_board : scattered_board)(height, width, request.seed);
}

}  // namespace

ExitStatus generate_command(const Request& request) {
  if (!request.operands.empty() && request.operands[0] == "tests")
    return generate_tests_command(request);
  if (request.operands.size() != 2) {
    throw Failure("generate takes a family and a size, such as: generate planted 30x30");
  }
  if (request.tiers) throw Failure("--tiers is for generate tests only");
  const std::string& size = request.operands[1];
  const std::size_t times = size.find_first_of("xX");
  if (times == std::string::npos) throw Failure("a size is HEIGHTxWIDTH, not " + quote(size));
  const auto side = [](const std::string& text, const std::string& name) {
    return static_cast<int>(parse_number(text, 1, largest_side, name));
  };
  const int height = side(size.substr(0, times), "the height");
  const int width = side(size.substr(times + 1), "the width");

  const std::string path = request.output.value_or("-");
  Destinations({}).add(path);
  const std::string text = board_text(generate(request.operands[0], height, width, request));
  // From here a request to end waits, so that no part of a board is left in a file.
  if (path != "-") system::catch_interrupts();
  write_file(path, text);
  return ExitStatus::answered;
}

}  // namespace game
