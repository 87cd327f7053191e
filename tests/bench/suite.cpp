#include "bench/suite.hpp"

#include "setter/generators.hpp"
#include "support/boards.hpp"

namespace game::testing {
namespace {

Board board_of(const Board& board) { return board; }
Board board_of(const Planted& planted) { return planted.board; }

template <typename Generator>
Family generated(const std::string& name, Generator generate, int side, int count) {
  Family family{name, {}};
  for (int seed = 1; seed <= count; ++seed) {
    family.boards.push_back(
        {"seed " + std::to_string(seed), board_of(generate(side, side, seed)), std::nullopt});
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
          stored("pillars"),
          stored("frontier"),
          stored("hunted")};
}

}  // namespace game::testing
