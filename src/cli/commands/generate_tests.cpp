#include <filesystem>
#include <random>

#include "base/printable.hpp"
#include "cli/commands/commands.hpp"
#include "cli/destinations.hpp"
#include "io/write/text_writer.hpp"
#include "os/output.hpp"
#include "setter/tests/test_set.hpp"
#include "solver/solve.hpp"

namespace game {
namespace {

namespace files = std::filesystem;

std::string tiers_text() {
  std::string text;
  int number = 0;
  int last = 0;
  for (const Tier& tier : tiers) {
    text += "tier " + std::to_string(++number) + ", game" + std::to_string(last + 1) + " to game" +
            std::to_string(last + tier.tests) + ": " + tier.method + "\n";
    last += tier.tests;
  }
  return text;
}

// With a seed that can be guessed, a contestant could make the same tests.
std::uint64_t secret_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace

ExitStatus generate_tests_command(const Request& request) {
  if (request.operands.size() != 2 || request.output || request.winnable || request.unique) {
    throw Failure("generate tests takes a folder, and no option but --seed and --tiers");
  }
  const files::path folder = files::u8path(request.operands[1]);
  std::vector<std::string> paths;
  for (int number = 1; number <= tests_in_a_set; ++number) {
    for (const char* extension : {".in", ".out"}) {
      const files::path path = folder / ("game" + std::to_string(number) + extension);
      paths.push_back(path.u8string());
      std::error_code absent;
      if (files::exists(files::symlink_status(path, absent)))
        throw Failure(printable(paths.back()) + " exists already; name a new folder");
    }
  }
  std::error_code error;
  files::create_directories(folder, error);
  if (error)
    throw Failure("cannot make the folder " + printable(request.operands[1]) + ": " +
                  system::describe(error));
  Destinations({}).add(paths.front());

  const std::uint64_t seed = request.seed ? *request.seed : secret_seed();
  const std::vector<Board> tests = test_set(seed, request.tiers ? SetKind::tiered : SetKind::plain);
  // A part of a set is never left behind: from here on Ctrl-C waits until all files are written,
  // and a failed write removes them all.
  system::catch_interrupts();
  try {
    for (std::size_t test = 0; test < tests.size(); ++test) {
      write_file(paths[2 * test], board_text(tests[test]));
      write_file(paths[2 * test + 1], answer_text(solve(tests[test])) + "\n");
    }
  } catch (...) {
    for (const std::string& path : paths) files::remove(files::u8path(path), error);
    throw;
  }
  if (!request.seed)
    tell("game.exe: to make these tests again, add --seed " + std::to_string(seed) + "\n");
  if (request.tiers) print(tiers_text());
  return ExitStatus::answered;
}

}  // namespace game
