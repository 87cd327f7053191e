#include "bench/suite.hpp"

#include <set>

#include "io/write/text_writer.hpp"
#include "setter/generators.hpp"
#include "support/boards.hpp"

namespace game::testing {
namespace {

Board board_of(const Board& board) { return board; }
Board board_of(const Planted& planted) { return planted.board; }

template <typename Generator>
Family generated(const std::string& name, Generator generate, int side, int count) {
  Family family{name, {}};
  std::set<std::string> seen;
  for (int seed = 1; size_of(family.boards) < count; ++seed) {
    const Board board = board_of(generate(side, side, seed));
    // Some seeds give the same lattice.
    if (seen.insert(board_text(board)).second)
      family.boards.push_back({"seed " + std::to_string(seed), board, std::nullopt});
  }
  return family;
}

Family stored(const std::string& name) {
  Family family{name, {}};
  for (std::filesystem::path path : files_in(project_path("tests/bench/boards"), ".in")) {
    if (path.stem().string().rfind(name, 0) != 0) continue;
    const Board board = parse_board(read_file(path));
    family.boards.push_back(
        {path.stem(), board, std::stoi(read_file(path.replace_extension(".ans")))});
  }
  return family;
}

}  // namespace

std::vector<Family> bench_families() {
  return {generated("open", open_board, 30, 10),
          generated("scattered", scattered_board, 30, 10),
          generated("planted", planted_board, 30, 10),
          generated("lattice", lattice_board, 30, 10),
          generated("winnable", winnable_lattice, 30, 10),
          generated("island", island_board, 30, 10),
          stored("pillars"),
          stored("frontier"),
          stored("hunted")};
}

}  // namespace game::testing
