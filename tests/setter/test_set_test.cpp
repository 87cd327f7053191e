#include "setter/tests/test_set.hpp"

#include <map>

#include "io/write/text_writer.hpp"
#include "setter/boards/generators.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/mistakes.hpp"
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

}  // namespace

TEST_CASE("a seed always gives the same tests and both kinds of set begin alike") {
  const std::vector<Board> plain = test_set(5, SetKind::plain);
  const std::vector<Board> tiered = test_set(5, SetKind::tiered);
  REQUIRE(plain.size() == tests_in_a_set);
  REQUIRE(tiered.size() == tests_in_a_set);
  CHECK(hash_of(plain) == 0x2DF2755B);
  CHECK(hash_of(tiered) == 0xA6026EE7);
  CHECK(hash_of(first_tier_of(plain)) == hash_of(first_tier_of(tiered)));
}

TEST_CASE("the tests that all sets begin with catch each usual mistake") {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    std::map<std::string, int> failed_tests;
    for (const Board& board : first_tier_of(test_set(seed, SetKind::plain))) {
      const int right = brute_force(board);
      REQUIRE(students_answer(board) == right);
      for (const auto& [mistake, answer] : mistaken_answers(board))
        failed_tests[mistake] += answer != right ? 1 : 0;
    }
    REQUIRE(failed_tests.size() == 36);
    for (const auto& [mistake, count] : failed_tests) {
      CAPTURE(seed, mistake);
      CHECK(count > 0);
    }
  }
}

TEST_CASE("the samples catch the mistakes that their table says they catch") {
  const std::multimap<int, std::string> catches{{11, "it starts only on the rim"},
                                                {12, "it stops at the first start that wins"},
                                                {14, "it swaps the height and the width"},
                                                {15, "it loses row 30"},
                                                {15, "it loses column 30"},
                                                {18, "it takes 100 for infinity"}};
  for (const auto& [number, mistake] : catches) {
    const std::string stem = "samples/game" + std::to_string(number);
    CAPTURE(number, mistake);
    CHECK(mistaken_answers(parse_board(read_file(project_path(stem + ".in")))).at(mistake) !=
          std::stoi(read_file(project_path(stem + ".out"))));
  }
}
#endif

TEST_CASE("the solver is quick on each lattice that the last tier may have") {
  for (const std::uint64_t seed :
       sample_of<std::uint64_t>({seeds_of_hard_lattices.begin(), seeds_of_hard_lattices.end()}))
    CHECK(solve(winnable_lattice(30, 30, seed).board).work.total() < 5000000);
}

}  // namespace game::testing
