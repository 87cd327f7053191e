#include <utility>

#include "base/printable.hpp"
#include "cli/commands/commands.hpp"
#include "cli/destinations.hpp"
#include "io/write/text_writer.hpp"
#include "os/output.hpp"
#include "puzzle/limits.hpp"
#include "setter/boards/coil.hpp"
#include "setter/boards/generators.hpp"
#include "setter/boards/unique.hpp"

namespace game {
namespace {

Board generate(const std::string& family, int height, int width, const Request& request) {
  const std::uint64_t seed = request.seed.value_or(default_seed);
  if (family == "planted") {
    return request.unique ? unique_planted_board(height, width, seed)
                          : planted_board(height, width, seed).board;
  }
  if (family == "coil") {
    return request.unique ? unique_coil_board(height, width, seed)
                          : coil_board(height, width, seed).board;
  }
  if (family != "lattice" && family != "open" && family != "scattered" && family != "island") {
    throw Failure("the family is open, scattered, planted, lattice, island or coil, not '" +
                  printable(family) + "'");
  }
  if (request.unique) throw Failure("--unique is for planted and coil boards only");
  if (family == "lattice") {
    return request.winnable ? winnable_lattice(height, width, seed).board
                            : lattice_board(height, width, seed);
  }
  if (request.winnable) throw Failure("--winnable is for lattice, planted and coil boards only");
  if (family == "island") return island_board(height, width, seed);
  return (family == "open" ? open_board : scattered_board)(height, width, seed);
}

// Returns the height and the width of a size such as "20x30".
std::pair<int, int> parse_size(const std::string& size) {
  const std::size_t times = size.find_first_not_of("0123456789");
  if (times == 0 || times >= size.size() - 1 || (size[times] != 'x' && size[times] != 'X') ||
      size.find_last_not_of("0123456789") != times)
    throw Failure("a size is HEIGHTxWIDTH, such as 20x30, not '" + printable(size) + "'");
  return {static_cast<int>(parse_number(size.substr(0, times), 1, largest_side, "the height")),
          static_cast<int>(parse_number(size.substr(times + 1), 1, largest_side, "the width"))};
}

}  // namespace

ExitStatus generate_command(const Request& request) {
  if (!request.operands.empty() && request.operands[0] == "tests")
    return generate_tests_command(request);
  if (request.operands.size() != 2)
    throw Failure("generate takes a family and a size, such as: generate planted 30x30");
  if (request.tiers) throw Failure("--tiers is for generate tests only");
  const auto [height, width] = parse_size(request.operands[1]);

  const std::string path = request.output.value_or("-");
  Destinations({}).add(path, MayReplace::any_file);
  write_result(path, board_text(generate(request.operands[0], height, width, request)));
  return ExitStatus::answered;
}

}  // namespace game
