#include "setter/tests/difficulty.hpp"

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/generators.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

// Replays every legal way to go on from each start, and counts the rolls.
std::int64_t count_rolls_by_replay(const Board& board) {
  std::vector<Route> pending;
  for (const Cell start : board.empty_cells()) pending.push_back({board.position_of(start), {}});
  std::int64_t rolls = 0;
  while (!pending.empty()) {
    Route route = pending.back();
    pending.pop_back();
    route.moves.emplace_back();
    for (const Direction move : all_directions) {
      route.moves.back() = move;
      if (replay(board, route).verdict == Verdict::blocked_roll) continue;
      ++rolls;
      pending.push_back(route);
    }
  }
  return rolls;
}

constexpr std::int64_t no_limit = 1000000000;

}  // namespace

TEST_CASE("the measure of a board is the number of rolls that can be played on it") {
  // The middle cell has two rolls and each end has one. The ball can never roll twice.
  CHECK(count_all_rolls(parse_board("1 3\n...\n"), no_limit) == 4);
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    const Board board = varied_board(seed, 6);
    CAPTURE(board_text(board));
    CHECK(count_all_rolls(board, no_limit) == count_rolls_by_replay(board));
  }
}

TEST_CASE("the measure of a board does not change when the board is turned or mirrored") {
  const Board board = planted_board(12, 14, 3).board;
  const std::int64_t rolls = count_all_rolls(board, no_limit);
  for (int orientation = 1; orientation < 8; ++orientation)
    CHECK(count_all_rolls(oriented(board, orientation), rolls) == rolls);
  CHECK(count_all_rolls(board, rolls - 1) > rolls - 1);
}

TEST_CASE("a large lattice is too hard for both of a student's searches") {
  const Board board = winnable_lattice(30, 30, 5).board;
  CHECK_FALSE(is_fair(board));
  CHECK_FALSE(is_quick_with_pruning(board));
}

TEST_CASE("the estimate of a search's size is near its true size") {
  Random random(1);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const Board board = lattice_board(9, 10, seed);
    const std::int64_t rolls = count_all_rolls(board, no_limit);
    const auto estimate = [&](Pruning pruning) {
      return estimate_rolls_tried(board, pruning, board.grid_size(), no_limit, random);
    };
    CHECK(estimate(Pruning::none) > rolls / 2);
    CHECK(estimate(Pruning::none) < rolls * 2);
    CHECK(estimate(Pruning::colours_too) < rolls / 4);
  }
}

}  // namespace game::testing
