// Looks within 30x30 for the boards on which the solver does the most counted work.
//
//   hunt SECONDS SEED FOLDER [BOARD...]
//
// It makes small random changes to the given boards, or else to the benchmark's and to fresh ones
// of many kinds. Each of the eight hardest begins a line of descendants. After each quarter of the
// processor time, the weaker half of the lines is dropped (successive halving). FOLDER always has
// each line's hardest board.

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>

#include "bench/breeder.hpp"
#include "bench/kinds.hpp"
#include "bench/suite.hpp"
#include "io/write/text_writer.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"

namespace game::testing {
namespace {

constexpr int side = 30;

double seconds_used() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct Specimen {
  Board board;
  std::int64_t work;
  int answer;
};

Specimen specimen_of(const Board& board) {
  // This is about a minute's work, so that one board cannot take the whole hunt.
  constexpr std::int64_t enough_work = 3000000000;
  Options options;
  options.keep_going = [](const Result& so_far) { return so_far.work.total() < enough_work; };
  const Result result = solve(board, options);
  return {board, result.work.total(), answer_of(result)};
}

struct Line {
  Specimen hardest;
  Specimen parent = hardest;
  std::string path{};

  void save() const {
    if (!(std::ofstream(path) << board_text(hardest.board) << std::flush))
      throw std::runtime_error("cannot write " + path);
    std::cout << static_cast<int>(seconds_used()) << " s, " << path << ": answer " << hardest.answer
              << ", work " << hardest.work << std::endl;
  }

  // The gains come in jumps. So a line also goes on from a board that is a little easier, which may
  // lead to the next jump.
  void breed_until(double end, Random& random) {
    while (seconds_used() < end) {
      const Specimen mutant = specimen_of(mutant_of(parent.board, random));
      if (100 * mutant.work < 93 * parent.work || 100 * mutant.work < 75 * hardest.work) continue;
      parent = mutant;
      if (mutant.work <= hardest.work) continue;
      hardest = mutant;
      save();
    }
  }
};

void keep_hardest(std::vector<Line>& lines, std::size_t count) {
  std::sort(lines.begin(), lines.end(),
            [](const Line& a, const Line& b) { return a.hardest.work > b.hardest.work; });
  while (lines.size() > count) lines.pop_back();
}

void hunt(const std::vector<std::string>& arguments) {
  if (arguments.size() < 3) throw std::runtime_error("usage: hunt SECONDS SEED FOLDER [BOARD...]");
  const double seconds = std::stod(arguments[0]);
  Random random(std::stoull(arguments[1]));
  std::filesystem::create_directories(arguments[2]);

  std::vector<Line> lines;
  for (std::size_t i = 3; i < arguments.size(); ++i)
    lines.push_back({specimen_of(parse_board(read_file(arguments[i])))});
  if (lines.empty()) {
    std::vector<Family> families = bench_families();
    families.push_back(slow_boards());
    for (const Family& family : families) {
      for (const BenchBoard& each : family.boards) {
        if (each.board.height() <= side) lines.push_back({specimen_of(each.board)});
      }
    }
    while (seconds_used() < seconds / 50)
      lines.push_back({specimen_of(board_of_any_kind(side, random))});
  }
  keep_hardest(lines, 8);
  char letter = 'a';
  for (Line& line : lines) {
    line.path = arguments[2] + "/hunted-" + arguments[1] + letter++ + ".in";
    line.save();
  }
  for (int rounds = 4; rounds > 0; --rounds) {
    keep_hardest(lines, std::size_t{1} << (rounds - 1));
    const double each = (seconds - seconds_used()) / rounds / size_of(lines);
    for (Line& line : lines) line.breed_until(seconds_used() + each, random);
  }
}

}  // namespace
}  // namespace game::testing

int main(int argc, char** argv) {
  try {
    game::testing::hunt({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}
