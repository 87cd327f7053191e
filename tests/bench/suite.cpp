#include "bench/suite.hpp"

#include <set>

#include "bench/kinds.hpp"
#include "io/write/text_writer.hpp"
#include "setter/boards/coil.hpp"
#include "setter/boards/generators.hpp"
#include "setter/boards/ground.hpp"
#include "solver/presolve/presolve.hpp"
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

Family stored(const std::string& name, const std::string& folder = "boards") {
  Family family{name, {}};
  for (std::filesystem::path path : files_in(project_path("tests/bench/" + folder), ".in")) {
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
          stored("hunted"),
          roomy_boards(46),
          roomy_boards(150),
          generated("coil 200", coil_board, 200, 2)};
}

Family slow_boards() { return {"slow", stored("", "slow").boards}; }

Family roomy_boards(int side) {
  Family family{"roomy " + std::to_string(side), {}};
  Random random(1);
  const auto add = [&](const std::string& name, const auto& make) {
    Board board = make();
    while (refute(board).cause != Cause::none) board = make();
    family.boards.push_back({name, board, std::nullopt});
  };
  add("one obstacle", [&] { return nearly_empty_board(side, side, 1, random); });
  add("a few", [&] { return nearly_empty_board(side, side, 4, random); });
  add("an island", [&] {
    const int inner = std::min(side, 20);
    const Board island = island_board(inner, inner, random.next());
    return board_empty_where(side, side, [&](int row, int column) {
      const Position place{row - (side - inner) / 2, column - (side - inner) / 3};
      return !island.contains(place) || island.is_empty(island.cell_at(place));
    });
  });
  return family;
}

std::vector<Family> families_of_side(int side) {
  return {generated("open", open_board, side, 2),
          generated("scattered", scattered_board, side, 2),
          generated("planted", planted_board, side, 2),
          generated("lattice", lattice_board, side, 2),
          generated("winnable", winnable_lattice, side, 2),
          generated("island", island_board, side, 2),
          generated("coil", coil_board, side, 2),
          roomy_boards(side)};
}

}  // namespace game::testing
