// Mutates boards within 30x30 to make the solver do as much counted work as it can.
//
//   hunt SECONDS SEED FOLDER
//
// It makes four climbs, two from winnable lattices and two from boards that are half open and half
// lattice, and writes the hardest board of each to FOLDER.

#include <chrono>
#include <fstream>
#include <iostream>

#include "io/write/text_writer.hpp"
#include "setter/generators.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"

namespace game::testing {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int side = 30;
// Far beyond the slowest board known. A board that reaches it ends its climb.
constexpr std::int64_t enough_work = 1000000000;

std::int64_t work_on(const Board& board) {
  Options options;
  options.keep_going = [](const Result& so_far) { return so_far.work.total() < enough_work; };
  return solve(board, options).work.total();
}

Board half_open_board(Random& random) {
  Board ground = lattice_board(side, side, random.next());
  const int open_rows = random.between(10, 18);
  for (int row = 1; row <= open_rows; ++row) {
    for (int column = 1; column <= side; ++column)
      ground.set_empty(ground.cell_at({row, column}), true);
  }
  return plant(ground, 1, random).board;
}

// Flips a few cells close together. One alone would mostly upset the colour count.
Board mutated(Board board, Random& random) {
  Position place{random.between(1, side), random.between(1, side)};
  for (int flips = random.between(1, 6); flips > 0 && board.contains(place); --flips) {
    board.set_empty(board.cell_at(place), !board.is_empty(board.cell_at(place)));
    (random.chance(50) ? place.row : place.column) += random.chance(50) ? 1 : -1;
  }
  return board;
}

void climb(bool half_open, Clock::duration time, Random& random, const std::string& path) {
  const Clock::time_point start = Clock::now();
  const auto fresh = [&] {
    return half_open ? half_open_board(random) : winnable_lattice(side, side, random.next()).board;
  };
  Board hardest = fresh();
  std::int64_t most_work = work_on(hardest);
  int tried = 1;
  for (; Clock::now() < start + time && most_work < enough_work; ++tried) {
    // The first tenth of the time goes on choosing where to start.
    const Board board = Clock::now() < start + time / 10 ? fresh() : mutated(hardest, random);
    const std::int64_t work = work_on(board);
    if (work < most_work) continue;
    hardest = board;
    most_work = work;
  }
  if (!(std::ofstream(path) << board_text(hardest) << std::flush)) {
    throw std::runtime_error("cannot write " + path);
  }
  std::cout << path << ": work " << most_work << " after " << tried << " boards" << std::endl;
}

}  // namespace
}  // namespace game::testing

int main(int argc, char** argv) {
  try {
    if (argc != 4) throw std::runtime_error("usage: hunt SECONDS SEED FOLDER");
    constexpr int climbs = 4;
    const std::chrono::milliseconds time(std::stoll(argv[1]) * 1000 / climbs);
    game::Random random(std::stoull(argv[2]));
    std::filesystem::create_directories(argv[3]);
    for (int number = 0; number < climbs; ++number) {
      const std::string path = std::string(argv[3]) + "/hunted-" + argv[2] + "abcd"[number] + ".in";
      game::testing::climb(number % 2 == 1, time, random, path);
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}
