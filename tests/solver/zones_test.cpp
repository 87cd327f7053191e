// A zone that is too small loses the routes of one start, which the best of all starts may hide. So
// these compare every start, with one table of zones for them all and every branch remembered.

#include "bench/kinds.hpp"
#include "io/write/text_writer.hpp"
#include "setter/boards/generators.hpp"
#include "solver/incumbent.hpp"
#include "solver/roll/roll_search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

struct Answers {
  std::vector<int> by_start;
  std::int64_t rolls_tried = 0;
};

Answers answers_of(const Board& board, const Prunings& prunings) {
  const Presolve presolve(board, prunings);
  Incumbent incumbent(board);
  RollSearch search(board, prunings, presolve, incumbent, 0);
  Answers answers;
  for (const Cell start : board.empty_cells()) {
    incumbent = Incumbent(board);
    for (search.begin(start); !search.is_finished();) search.try_next_roll();
    answers.by_start.push_back(incumbent.has_route() ? incumbent.rolls_to_beat() : -1);
  }
  answers.rolls_tried = search.rolls_tried();
  return answers;
}

// An even seed gives a winnable board with open ground.
Board board_for(std::uint64_t seed, int largest) {
  Random random(seed);
  Board board = board_of_any_kind(random.between(6, largest), random);
  if (seed % 4 == 0) board = island_board(largest, largest - 1, seed);
  if (seed % 2 == 1 || board.empty_cells().empty()) return board;
  return plant(board, random.between(0, 4), random).board;
}

}  // namespace

TEST_CASE("zones agree with the oracle from every start") {
  Prunings fewer;
  fewer.splits = false;
  // Without zones the playfield takes a shorter way through each roll, so that is compared too.
  Prunings no_zones;
  no_zones.relevance_zones = false;
  for (std::uint64_t seed = 0; seed < scaled(1500); ++seed) {
    const Board board = board_for(seed, 9);
    std::vector<int> expected;
    for (const Cell start : board.empty_cells()) expected.push_back(brute_force_from(board, start));
    CAPTURE(board_text(board));
    REQUIRE(answers_of(board, {}).by_start == expected);
    REQUIRE(answers_of(board, no_zones).by_start == expected);
    REQUIRE(answers_of(board, fewer).by_start == expected);
  }
}

TEST_CASE("zones save rolls and lose no route on boards too large for the oracle") {
  Prunings without;
  without.relevance_zones = false;
  std::int64_t rolls_with = 0;
  std::int64_t rolls_without = 0;
  int winning_starts = 0;
  for (std::uint64_t seed = 0; seed < scaled(600); ++seed) {
    const Board board = board_for(seed, 16);
    const Answers answers = answers_of(board, {});
    const Answers expected = answers_of(board, without);
    CAPTURE(board_text(board));
    REQUIRE(answers.by_start == expected.by_start);
    rolls_with += answers.rolls_tried;
    rolls_without += expected.rolls_tried;
    for (const int answer : answers.by_start) winning_starts += answer >= 0 ? 1 : 0;
  }
  CHECK(winning_starts > scaled(600));
  CHECK(rolls_with < rolls_without / 2);
}

}  // namespace game::testing
