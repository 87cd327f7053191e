// Prints time and counted work by family, beside the plain search.
//
//   bench                 every family
//   bench --parts SIDE... boards of those sizes: the whole solver beside its best part alone
//   bench --outlines N    that many lattices with random outlines: the totals, and the slowest
//   bench FILE...         those boards, each in all eight orientations

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>

#include "bench/kinds.hpp"
#include "bench/suite.hpp"
#include "io/write/text_writer.hpp"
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
  std::vector<Family> families = bench_families();
  families.push_back(slow_boards());
  for (const Family& family : families) {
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

// Gives the work that the solver needs, or 0 if it does not finish within `most`.
std::int64_t work_within(std::int64_t most, const Board& board, Options options) {
  options.keep_going = [&](const Result& so_far) { return so_far.work.total() < most; };
  const Result result = solve(board, options);
  return result.status == Status::stopped ? 0 : std::max<std::int64_t>(1, result.work.total());
}

void compare_with_best_part(const Board& board) {
  constexpr std::int64_t most_work = 100000000;
  std::array<Options, 4> parts;
  parts[0].engine = Engine::roll;
  parts[1].engine = parts[2].engine = Engine::order;
  parts[1].prunings.stage = false;
  // These slices are so long that the order search waits for the stage to end.
  parts[2].schedule = slices_of(most_work);
  parts[3].engine = Engine::sweep;

  const std::int64_t whole = work_within(most_work, board, {});
  std::int64_t best = whole == 0 ? most_work / 3 : whole;
  for (const Options& part : parts) {
    const std::int64_t work = work_within(best, board, part);
    if (work != 0) best = std::min(best, work);
  }
  if (whole == 0) {
    std::cout << std::setw(11) << "-" << std::setw(7) << (best < most_work / 3 ? "over 3" : "-");
  } else {
    std::cout << std::setw(11) << whole << std::setw(7)
              << static_cast<double>(whole) / static_cast<double>(best);
  }
}

int compare_parts(const std::vector<std::string>& sides) {
  std::cout
      << "side  family     the whole's work, and its ratio to the best part's; - if stopped\n";
  for (const std::string& side : sides) {
    for (const Family& family : families_of_side(std::stoi(side))) {
      std::cout << std::setw(4) << side << "  " << std::left << std::setw(10) << family.name
                << std::right;
      for (const BenchBoard& each : family.boards) compare_with_best_part(each.board);
      std::cout << std::endl;
    }
  }
  return 0;
}

int try_outlines(int count) {
  Tally all;
  Board slowest(0, 0);
  std::int64_t most_work = 0;
  int winnable = 0;
  for (int seed = 1; seed <= count; ++seed) {
    Random random(seed);
    const Board board = outlined_lattice(random);
    const Result result = all.add(board, {});
    winnable += result.has_route ? 1 : 0;
    if (result.work.total() <= most_work) continue;
    most_work = result.work.total();
    slowest = board;
  }
  std::cout << columns << "\n"
            << all << "\n"
            << winnable << " are winnable. This one takes the most work, " << most_work << ":\n"
            << board_text(slowest);
  return 0;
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
    if (argc > 1 && std::string(argv[1]) == "--parts")
      return game::testing::compare_parts({argv + 2, argv + argc});
    if (argc == 3 && std::string(argv[1]) == "--outlines")
      return game::testing::try_outlines(std::stoi(argv[2]));
    return argc > 1 ? game::testing::try_orientations({argv + 1, argv + argc})
                    : game::testing::compare_families();
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}
