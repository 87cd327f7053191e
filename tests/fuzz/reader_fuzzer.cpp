// This is a libFuzzer target for everything that reads a user's bytes.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "io/read/board_reader.hpp"
#include "io/read/route_reader.hpp"
#include "io/text/string_source.hpp"
#include "io/write/text_writer.hpp"
#include "setter/tests/validator.hpp"

namespace game {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void require_fit_to_print(const std::string& message) {
  require(message.size() < 400);
  require(std::all_of(message.begin(), message.end(),
                      [](char byte) { return byte >= ' ' && byte <= '~'; }));
}

// Gives the boards that were read before any refusal, in the statement's format.
std::string reading_of(const std::string& bytes) {
  StringSource source(bytes);
  BoardReader reader(source, "input");
  std::string boards;
  try {
    for (PosedBoard posed; reader.read(posed);) boards += board_text(posed.board);
  } catch (const InputError& error) {
    require_fit_to_print(error.what());
  }
  return boards;
}

void read_routes(const std::string& bytes) {
  StringSource source(bytes);
  RouteReader reader(source, "input");
  try {
    while (reader.read()) {
    }
  } catch (const InputError& error) {
    require_fit_to_print(error.what());
  }
}

void try_input(const std::string& bytes) {
  const std::string boards = reading_of(bytes);
  require(reading_of(boards) == boards);

  const std::vector<std::string> departures = departures_from_statement(bytes, "input");
  for (const std::string& departure : departures) require_fit_to_print(departure);
  require(!departures.empty() || boards == bytes);

  read_routes(bytes);
}

}  // namespace
}  // namespace game

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  game::try_input(std::string(data, data + size));
  return 0;
}
