#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grading/rules.hpp"
#include "io/read/route_reader.hpp"
#include "solver/options.hpp"

namespace game {

enum class Command { solve, check, generate, validate, judge, stress, draw, cnf };

constexpr std::uint64_t default_seed = 1;

// What the command line asks for. flags.cpp explains the flags that the fields are named after.
struct Request {
  // The arguments that are neither flags nor the command's name.
  std::vector<std::string> operands;
  std::optional<std::string> output;
  std::optional<std::string> svg;
  std::optional<Claim> from;
  std::optional<double> time_limit;
  std::optional<double> board_time_limit;
  std::optional<int> memory_limit;
  std::optional<int> rolls;
  std::optional<int> max_size;
  std::optional<int> boards;
  std::optional<std::int64_t> most;
  Options options;
  std::optional<int> threads;
  std::optional<std::uint64_t> seed;
  Command command = Command::solve;
  ProgramIo io = ProgramIo::either;

  // Whether the command line has any flag at all.
  bool has_flags = false;
  bool help = false;
  bool manual = false;
  bool version = false;
  bool files = false;
  bool cases = false;
  bool route = false;
  bool explain = false;
  bool draw = false;
  bool ascii = false;
  bool json = false;
  bool count = false;
  bool all = false;
  bool stats = false;
  bool minimal = false;
  bool winnable = false;
  bool unique = false;
  bool tiers = false;
  bool no_lemmas = false;
};

// Throws Failure for a flag that is unknown, lacks its value or does not fit the command.
Request parse_arguments(const std::vector<std::string>& arguments);

// Reads a whole number from `least` to `most`, or throws a Failure that calls the number `what`.
std::uint64_t parse_number(const std::string& text, std::uint64_t least, std::uint64_t most,
                           const std::string& what);

}  // namespace game
