// Looks within 30x30 for the boards on which the solver does the most counted work.
//
//   hunt SECONDS SEED FOLDER
//
// It samples boards of many kinds for a third of the time. Then it mutates the hardest two that are
// winnable and the hardest two that are not, and writes what became of each to FOLDER.

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>

#include "bench/kinds.hpp"
#include "io/write/text_writer.hpp"
#include "setter/generators.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"

namespace game::testing {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int side = 30;
// Far beyond the slowest board known. A board that reaches it ends its climb.
constexpr std::int64_t enough_work = 500000000;

struct Trial {
  Board board{0, 0};
  std::int64_t work = 0;
  int answer = -1;
};

Trial trial_of(const Board& board) {
  Options options;
  options.keep_going = [](const Result& so_far) { return so_far.work.total() < enough_work; };
  const Result result = solve(board, options);
  return {board, result.work.total(), answer_of(result)};
}

Board fresh_board(Random& random) {
  if (random.chance(80)) return board_of_any_kind(side, random);
  const std::uint64_t seed = random.next();
  return random.chance(50) ? island_board(side, side, seed)
                           : winnable_lattice(side, side, seed).board;
}

std::array<Trial, 4> sample_kinds(Clock::time_point end, Random& random) {
  std::array<Trial, 4> hardest;
  int tried = 0;
  for (; Clock::now() < end; ++tried) {
    const Trial trial = trial_of(fresh_board(random));
    const std::size_t pair = trial.answer >= 0 ? 0 : 2;
    Trial& easier = hardest.at(hardest.at(pair).work < hardest.at(pair + 1).work ? pair : pair + 1);
    if (trial.work > easier.work) easier = trial;
  }
  std::cout << "sampled " << tried << " boards" << std::endl;
  return hardest;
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

void climb(Trial hardest, Clock::time_point end, Random& random, const std::string& path) {
  const std::int64_t first_work = hardest.work;
  while (Clock::now() < end && hardest.work < enough_work) {
    const Trial trial = trial_of(mutated(hardest.board, random));
    if (trial.work >= hardest.work) hardest = trial;
  }
  if (!(std::ofstream(path) << board_text(hardest.board) << std::flush)) {
    throw std::runtime_error("cannot write " + path);
  }
  std::cout << path << ": answer " << hardest.answer << ", work " << first_work << " raised to "
            << hardest.work << std::endl;
}

}  // namespace
}  // namespace game::testing

int main(int argc, char** argv) {
  using game::testing::Clock;
  try {
    if (argc != 4) throw std::runtime_error("usage: hunt SECONDS SEED FOLDER");
    const std::chrono::milliseconds time(std::stoll(argv[1]) * 1000);
    game::Random random(std::stoull(argv[2]));
    std::filesystem::create_directories(argv[3]);
    char letter = 'a';
    for (const auto& trial : game::testing::sample_kinds(Clock::now() + time / 3, random)) {
      const std::string path = std::string(argv[3]) + "/hunted-" + argv[2] + letter++ + ".in";
      game::testing::climb(trial, Clock::now() + time / 6, random, path);
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}
