#include "setter/tests/test_set.hpp"

#include <algorithm>

#include "io/write/text_writer.hpp"
#include "setter/boards/generators.hpp"
#include "setter/tests/board_finder.hpp"
#include "setter/tests/tiers.hpp"
#include "setter/tests/tree_size.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {

// Under the sanitizers these two take minutes, and tests/cli runs the same generators there.
#ifndef GAME_SANITIZED
namespace {

// FNV-1a.
std::uint32_t hash_of(const std::vector<Board>& boards) {
  std::uint32_t hash = 2166136261U;
  for (const Board& board : boards) {
    for (const char byte : board_text(board)) hash = (hash ^ byte) * 16777619U;
  }
  return hash;
}

}  // namespace

TEST_CASE("a seed always gives the same tests") { CHECK(hash_of(test_set(12)) == 0xE31784B4); }

TEST_CASE("the tiers are always the same and defeat the methods below them") {
  const std::vector<Board> tests = tiered_test_set(5);
  REQUIRE(tests.size() == tests_in_a_set);
  CHECK(hash_of(tests) == 0xBB22BDD1);
  for (int i = 0; i < tests_in_a_set; ++i) {
    CAPTURE(i);
    CHECK(is_quick(tests[i], Method::plain, 5000000) == (i < 15));
    CHECK(is_quick(tests[i], Method::colours_too, 100000) == (i < 20));
  }

  const Board& open_start = tests[11];
  for (const Cell cell : open_start.empty_cells()) {
    if (open_start.count_empty_neighbours(cell) < 4)
      CHECK(brute_force_from(open_start, cell) != brute_force(open_start));
  }
}
#endif

TEST_CASE("the solver is quick on each lattice that the last tier may have") {
  for (const std::uint64_t seed :
       sample_of<std::uint64_t>({seeds_of_hard_lattices.begin(), seeds_of_hard_lattices.end()}))
    CHECK(solve(winnable_lattice(30, 30, seed).board).work.total() < 5000000);
}

TEST_CASE("the estimate of a search's size is near its true size") {
  Random random(1);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const Board board = lattice_board(7, 8, seed);
    const int answer = answer_of(solve(board));
    for (const Method method : {Method::plain, Method::colours_too}) {
      const std::int64_t estimate =
          estimate_rolls_tried(board, method, answer < 0 ? 999 : answer, 100000000, random);
      CHECK_FALSE(is_quick(board, method, estimate / 4));
      CHECK(is_quick(board, method, estimate * 4));
    }
  }
}

TEST_CASE("the plain search is as large as the plain engine's where no route cuts either short") {
  Options plain;
  plain.engine = Engine::plain;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    // A column of obstacles leaves it no route.
    Board board = lattice_board(7, 10, seed);
    for (int row = 1; row <= 7; ++row) board.set_empty(board.cell_at({row, 7}), false);
    const std::int64_t rolls = solve(board, plain).work.rolls_tried;
    CHECK(is_quick(board, Method::plain, rolls));
    CHECK_FALSE(is_quick(board, Method::plain, rolls - 1));
  }
}

TEST_CASE("some boards of a stress test take over 100 rolls") {
  for (const int number : {200, 280}) CHECK(answer_of(solve(stress_board(number, 1))) > 100);
}

}  // namespace game::testing
