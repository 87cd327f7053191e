#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/read/route_reader.hpp"
#include "solver/options.hpp"

namespace game {

enum class Command { solve, check, generate, validate, judge, stress };

// What the command line asks for.
struct Request {
  Command command = Command::solve;
  std::vector<std::string> operands;
  bool help = false;
  bool version = false;

  bool files = false;
  std::optional<std::string> output;

  bool cases = false;
  bool route = false;
  bool explain = false;
  bool draw = false;
  bool ascii = false;
  bool json = false;
  std::optional<std::string> svg;
  bool stats = false;

  std::optional<Claim> from;
  Options options;
  std::optional<double> time_limit;

  bool minimal = false;
  std::uint64_t seed = 1;
  bool winnable = false;
};

// Throws Failure for a flag that is unknown, lacks its value or does not fit the command.
Request parse_arguments(const std::vector<std::string>& arguments);

std::string help_text();

// A whole decimal number within the bounds. `what` names it in the Failure.
std::uint64_t parse_number(const std::string& text, std::uint64_t least, std::uint64_t most,
                           const std::string& what);

}  // namespace game
