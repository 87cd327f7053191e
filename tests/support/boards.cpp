#include "support/boards.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "bench/kinds.hpp"
#include "io/read/board_reader.hpp"
#include "io/read/route_reader.hpp"
#include "setter/boards/generators.hpp"

namespace game::testing {

std::filesystem::path project_path(const std::string& relative) {
  return std::filesystem::path(GAME_PROJECT_FOLDER) / relative;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::string& extension) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == extension) files.push_back(entry.path());
  }
  if (files.empty()) throw std::runtime_error("no " + extension + " file in " + folder.string());
  std::sort(files.begin(), files.end());
  return files;
}

Board parse_board(const std::string& text) {
  StringSource source(text);
  PosedBoard posed;
  BoardReader(source, "board").read(posed);
  return posed.board;
}

Route parse_route(const std::string& text) {
  StringSource source(text);
  return RouteReader(source, "route").read().value().route.value();
}

Board oriented(const Board& board, int orientation) {
  const bool transposes = orientation % 2 == 1;
  Board turned =
      transposes ? Board(board.width(), board.height()) : Board(board.height(), board.width());
  for (const Cell cell : board.empty_cells()) {
    Position place = board.position_of(cell);
    if (orientation / 2 % 2 == 1) place.row = board.height() + 1 - place.row;
    if (orientation / 4 == 1) place.column = board.width() + 1 - place.column;
    if (transposes) std::swap(place.row, place.column);
    turned.set_empty(turned.cell_at(place), true);
  }
  return turned;
}

Board varied_board(std::uint64_t seed, int largest) {
  Random random(seed);
  const int height = random.between(3, largest);
  const int width = random.between(3, largest);
  if (seed % 4 == 3)
    return (random.chance(50) ? scattered_board : lattice_board)(height, width, seed);
  Board board = (random.chance(70) ? planted_board : winnable_lattice)(height, width, seed).board;
  for (int flips = seed % 4 == 2 ? 2 : 0; flips > 0; --flips) {
    const Cell cell = board.cell_at({random.between(1, height), random.between(1, width)});
    board.set_empty(cell, !board.is_empty(cell));
  }
  return board;
}

Trial trial_of(bool Prunings::*pruning, int seed) {
  Random random(seed);
  Options options;
  options.engine = std::array{Engine::both, Engine::roll, Engine::order}.at(seed % 3);
  options.schedule = slices_of(1);
  if (seed % 2 == 0) options.staging = {2, 5, 1};
  Trial trial{seed % 5 == 0 ? board_of_any_kind(11, random) : varied_board(seed, 9), {}, {}};
  if (pruning == &Prunings::shifted_starts || pruning == &Prunings::square_bound) {
    trial.board = nearly_empty_board(random.between(3, 5), 20, seed % 2, random);
    options.prunings.relevance_zones = false;
  }
  if (pruning == &Prunings::symmetry)
    trial.board = nearly_empty_board(random.between(3, 6), 5, seed % 2, random);
  trial.with = options;
  options.prunings.*pruning = false;
  trial.without = options;
  if (pruning == &Prunings::faces || pruning == &Prunings::stepped_sides)
    trial.board = varied_board(seed, largest_side_for(options.prunings, 9));
  return trial;
}

int answer_of(const Result& result) {
  if (result.status == Status::solved) return result.route.rolls();
  return result.status == Status::impossible ? -1 : -2;
}

}  // namespace game::testing
