#include "setter/tests/test_set.hpp"

#include <algorithm>
#include <map>

#include "io/write/text_writer.hpp"
#include "setter/boards/generators.hpp"
#include "setter/boards/ground.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {

// Under the sanitizers these take minutes, and tests/cli runs the same generators there.
#ifndef GAME_SANITIZED
namespace {

// Gives the FNV-1a hash of the boards' text.
std::uint32_t hash_of(const std::vector<Board>& boards) {
  std::uint32_t hash = 2166136261U;
  for (const Board& board : boards) {
    for (const char byte : board_text(board)) hash = (hash ^ byte) * 16777619U;
  }
  return hash;
}

std::vector<Board> first_tier_of(const std::vector<Board>& tests) {
  return {tests.begin(), tests.begin() + tiers[0].tests};
}

Board top_left_part(const Board& board, int height, int width) {
  return board_empty_where(height, width, [&](int row, int column) {
    return board.contains({row, column}) && board.is_empty(board.cell_at({row, column}));
  });
}

// For each usual mistake, this gives what a program that makes it prints for the board.
std::map<std::string, int> mistaken_answers(const Board& board, const std::vector<Route>& routes,
                                            int right) {
  int first_start = -1;
  int beside_a_wall = -1;
  const auto lower = [](int& best, int rolls) { best = best < 0 ? rolls : std::min(best, rolls); };
  for (const Route& route : routes) {
    if (route.start == routes.front().start) lower(first_start, route.rolls());
    if (board.count_empty_neighbours(board.cell_at(route.start)) < 4)
      lower(beside_a_wall, route.rolls());
  }
  int lone_cells = 0;
  for (const Cell cell : board.empty_cells())
    lone_cells += board.count_empty_neighbours(cell) == 0 ? 1 : 0;
  std::string cells = board_text(board);
  cells.erase(0, cells.find('\n'));
  cells.erase(std::remove(cells.begin(), cells.end(), '\n'), cells.end());
  const Board swapped = board_empty_where(board.width(), board.height(), [&](int row, int column) {
    return cells[(row - 1) * board.height() + column - 1] == '.';
  });
  return {{"it stops at the first start that wins", first_start},
          {"it swaps the height and the width", answer_of(solve(swapped))},
          {"it takes 100 for infinity", right < 100 ? right : -1},
          {"a lone cell wins", lone_cells > 0 ? 0 : right},
          {"a board with no roll wins", lone_cells == board.count_empty_cells() ? 0 : right},
          {"it starts only beside a wall", beside_a_wall},
          {"it loses row 30", answer_of(solve(top_left_part(board, 29, 30)))},
          {"it loses column 30", answer_of(solve(top_left_part(board, 30, 29)))}};
}

}  // namespace

TEST_CASE("a seed always gives the same tests and both kinds of set begin alike") {
  const std::vector<Board> plain = test_set(5, SetKind::plain);
  const std::vector<Board> tiered = test_set(5, SetKind::tiered);
  REQUIRE(plain.size() == tests_in_a_set);
  REQUIRE(tiered.size() == tests_in_a_set);
  CHECK(hash_of(plain) == 0x6F79CF7D);
  CHECK(hash_of(tiered) == 0xA82693CF);
  CHECK(hash_of(first_tier_of(plain)) == hash_of(first_tier_of(tiered)));
}

TEST_CASE("the tests that all sets begin with catch each usual mistake") {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    std::map<std::string, int> failed_tests;
    for (const Board& board : first_tier_of(test_set(seed, SetKind::plain))) {
      const int right = brute_force(board);
      for (const auto& [mistake, answer] : mistaken_answers(board, every_route(board), right))
        failed_tests[mistake] += answer != right ? 1 : 0;
    }
    REQUIRE(failed_tests.size() == 8);
    for (const auto& [mistake, count] : failed_tests) {
      CAPTURE(seed, mistake);
      CHECK(count > 0);
    }
  }
}
#endif

TEST_CASE("the solver is quick on each lattice that the last tier may have") {
  for (const std::uint64_t seed :
       sample_of<std::uint64_t>({seeds_of_hard_lattices.begin(), seeds_of_hard_lattices.end()}))
    CHECK(solve(winnable_lattice(30, 30, seed).board).work.total() < 5000000);
}

}  // namespace game::testing
