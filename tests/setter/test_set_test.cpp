#include "setter/test_set.hpp"

#include <algorithm>

#include "io/write/text_writer.hpp"
#include "setter/board_finder.hpp"
#include "setter/generators.hpp"
#include "setter/tiers.hpp"
#include "setter/tree_size.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace game::testing {
namespace {

// FNV-1a.
std::uint32_t hash_of(const std::vector<Board>& boards) {
  std::uint32_t hash = 2166136261U;
  for (const Board& board : boards) {
    for (const char byte : board_text(board)) hash = (hash ^ byte) * 16777619U;
  }
  return hash;
}

std::int64_t rolls_tried(const Board& board, const Prunings& prunings, std::int64_t enough) {
  Options options;
  options.engine = Engine::roll;
  options.prunings = prunings;
  options.keep_going = [&](const Result& so_far) { return so_far.work.rolls_tried < enough; };
  return solve(board, options).work.rolls_tried;
}

}  // namespace

TEST_CASE("a seed always gives the same tests") { CHECK(hash_of(test_set(12)) == 0xE31784B4); }

TEST_CASE("the tiers are always the same and defeat the methods below them") {
  const std::vector<Board> tests = tiered_test_set(5);
  REQUIRE(tests.size() == tests_in_a_set);
  CHECK(hash_of(tests) == 0);
  constexpr std::int64_t many = 2000000;
  for (int i = 0; i < tests_in_a_set; ++i) {
    CAPTURE(i);
    CHECK((rolls_tried(tests[i], no_prunings(), many) < many) == (i < 15));
    CHECK((rolls_tried(tests[i], classic_prunings(), many) < many) == (i < 20));
  }

  const Board& open_start = tests[11];
  for (const Cell cell : open_start.empty_cells()) {
    if (open_start.count_empty_neighbours(cell) < 4)
      CHECK(brute_force_from(open_start, cell) != brute_force(open_start));
  }
}

TEST_CASE("the solver is quick on each lattice that the last tier may have") {
  for (const std::uint64_t seed : seeds_of_hard_lattices)
    CHECK(solve(winnable_lattice(30, 30, seed).board).work.total() < 5000000);
}

TEST_CASE("the estimate of a search's size is near its true size") {
  Random random(1);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const Board board = lattice_board(13, 14, seed);
    REQUIRE(answer_of(solve(board)) == -1);
    const std::int64_t truth = rolls_tried(board, classic_prunings(), 100000000);
    const std::int64_t estimate =
        estimate_rolls_tried(board, classic_prunings(), 999, 100000000, random);
    CHECK((estimate > truth / 4 && estimate < truth * 4));
  }
}

TEST_CASE("some boards of a stress test take over 100 rolls") {
  for (const int number : {200, 280}) CHECK(answer_of(solve(stress_board(number, 1))) > 100);
}

}  // namespace game::testing
