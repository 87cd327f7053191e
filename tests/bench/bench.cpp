// Prints time and counted work by family, beside the plain search.
//
//   bench                 every family
//   bench FILE...         those boards, each in all eight orientations

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>

#include "bench/suite.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"

namespace game::testing {
namespace {

struct Tally {
  int boards = 0;
  int finished = 0;
  double milliseconds = 0;
  double slowest = 0;
  std::int64_t work = 0;

  Result add(const Board& board, const Options& options) {
    const auto start = std::chrono::steady_clock::now();
    Result result = solve(board, options);
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    ++boards;
    finished += result.status == Status::stopped ? 0 : 1;
    milliseconds += time.count();
    slowest = std::max(slowest, time.count());
    work += result.work.total();
    return result;
  }
};

std::ostream& operator<<(std::ostream& out, const Tally& tally) {
  return out << std::setw(4) << tally.finished << "/" << std::left << std::setw(3) << tally.boards
             << std::right << std::setw(9) << tally.milliseconds << std::setw(9) << tally.slowest
             << std::setw(12) << tally.work;
}

const char* const columns = "    done       ms  slowest        work";

int compare_families() {
  Options plain;
  plain.engine = Engine::plain;
  plain.keep_going = [](const Result& so_far) { return so_far.work.total() < 100000000; };

  std::cout << std::setw(18) << "solver" << std::setw(80)
            << "plain search, stopped at 100000000 a board\n"
            << "family    " << columns << "   " << columns << "\n";
  std::int64_t total = 0;
  bool all_right = true;
  for (const Family& family : bench_families()) {
    Tally ours;
    Tally theirs;
    for (const BenchBoard& each : family.boards) {
      const int answer = answer_of(ours.add(each.board, {}));
      const int plain_answer = answer_of(theirs.add(each.board, plain));
      if (answer == each.answer.value_or(answer) && (plain_answer == answer || plain_answer == -2))
        continue;
      std::cout << "WRONG: " << family.name << ", " << each.name << "\n";
      all_right = false;
    }
    total += ours.work;
    std::cout << std::left << std::setw(10) << family.name << std::right << ours << "   " << theirs
              << std::endl;
  }
  std::cout << "total work " << total << "\n";
  return all_right ? 0 : 1;
}

int try_orientations(const std::vector<std::string>& paths) {
  std::cout << "answer" << columns << "\n";
  for (const std::string& path : paths) {
    const Board board = parse_board(read_file(path));
    Tally tally;
    const int answer = answer_of(tally.add(board, {}));
    for (int orientation = 1; orientation < 8; ++orientation) {
      if (answer_of(tally.add(oriented(board, orientation), {})) == answer) continue;
      std::cout << "WRONG: the orientations of " << path << " disagree\n";
      return 1;
    }
    std::cout << std::setw(6) << answer << tally << "  " << path << std::endl;
  }
  return 0;
}

}  // namespace
}  // namespace game::testing

int main(int argc, char** argv) {
  std::cout << std::fixed << std::setprecision(1);
  try {
    return argc > 1 ? game::testing::try_orientations({argv + 1, argv + argc})
                    : game::testing::compare_families();
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}
