// The searches try one start from each orbit, and a count adds the images of the routes that it
// finds. A missed or an imagined symmetry would change the list.

#include "setter/boards/ground.hpp"
#include "solver/presolve/symmetries.hpp"
#include "solver/solve.hpp"
#include "support/lists.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

// These are all the groups of turns and reflections but the trivial one, as orientations.
std::vector<std::vector<int>> symmetry_groups() {
  return {{0, 2},       {0, 4},       {0, 6},
          {0, 1},       {0, 7},       {0, 2, 4, 6},
          {0, 1, 6, 7}, {0, 3, 5, 6}, {0, 1, 2, 3, 4, 5, 6, 7}};
}

Board symmetric_board(const std::vector<int>& group, Random& random) {
  const bool is_square =
      std::any_of(group.begin(), group.end(), [](int each) { return each % 2 == 1; });
  const int height = random.between(2, 8);
  const int width = is_square ? height : random.between(1, 8);
  Board board = empty_board(height, width);
  for (int obstacles = random.between(1, 3); obstacles > 0; --obstacles)
    board.set_empty(board.cell_at({random.between(1, height), random.between(1, width)}), false);
  const Board drawn = board;
  for (const int orientation : group) {
    const Board image = oriented(drawn, orientation);
    for (const Cell cell : board.empty_cells()) board.set_empty(cell, image.is_empty(cell));
  }
  return board;
}

Board with_margins(const Board& board, Random& random) {
  const int above = random.below(3);
  const int before = random.below(3);
  const int height = board.height() + above + random.below(3);
  const int width = board.width() + before + random.below(3);
  return board_empty_where(height, width, [&](int row, int column) {
    const Position place{row - above, column - before};
    return board.contains(place) && board.is_empty(board.cell_at(place));
  });
}

int count_leaders(const Board& board) {
  const Symmetries symmetries(board, true);
  int leaders = 0;
  for (const Cell cell : board.empty_cells())
    leaders += symmetries.is_leader(board.position_of(cell)) ? 1 : 0;
  return leaders;
}

}  // namespace

TEST_CASE("the orbits that can be counted on paper") {
  CHECK(count_leaders(empty_board(3, 3)) == 3);
  CHECK(count_leaders(empty_board(2, 3)) == 2);
  CHECK(count_leaders(parse_board("3 4 **** *..* *..*")) == 1);
  CHECK(count_leaders(parse_board("2 3 ..* *..")) == 2);
  CHECK(count_leaders(parse_board("2 2 .. .*")) == 2);
  CHECK(count_leaders(parse_board("4 4 *.** *... ...* **.*")) == 2);
  CHECK(count_leaders(parse_board("2 3 ... .**")) == 4);
}

TEST_CASE("boards of each symmetry have the oracle's minimum and list, also inside margins") {
  for (const std::vector<int>& group : symmetry_groups()) {
    int winnable = 0;
    for (int seed = 0; winnable < scaled(60) && seed < 5000; ++seed) {
      Random random(seed);
      const Board bare = symmetric_board(group, random);
      const Board board = seed % 2 == 0 ? bare : with_margins(bare, random);
      const std::vector<Route> expected = every_route(board);
      const int least = brute_force(board);
      winnable += expected.empty() ? 0 : 1;
      CAPTURE(group, board_text(board));
      if (board.count_empty_cells() > 8) REQUIRE(count_leaders(board) < board.count_empty_cells());
      for (const Engine engine : {Engine::both, Engine::roll, Engine::order}) {
        Options options;
        options.engine = engine;
        options.schedule = slices_of(1 + seed % 5);
        options.prunings.symmetry = seed % 7 != 0;
        if (seed % 3 == 0) options.staging = {2, 5, 1};
        require_list(board, options, expected);
        REQUIRE(answer_of(solve(board, options)) == least);
      }
    }
    CAPTURE(group);
    CHECK(winnable == scaled(60));
  }
}

TEST_CASE("symmetry saves most of the work of each search on a square with eight symmetries") {
  const Board board = empty_board(12, 12);
  for (const Engine engine : {Engine::roll, Engine::order}) {
    Options with;
    with.engine = engine;
    Options without = with;
    without.prunings.symmetry = false;
    CHECK(count_routes(board, with).result.work.total() <
          count_routes(board, without).result.work.total() / 2);
  }
}

}  // namespace game::testing
