#include "bench/kinds.hpp"
#include "io/write/text_writer.hpp"
#include "solver/count.hpp"
#include "solver/roll/roll_search.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/known_routes.hpp"
#include "support/lists.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {

TEST_CASE("a start that a shift rules out fails after just as many rolls") {
  Prunings prunings;
  prunings.relevance_zones = false;
  std::int64_t ruled_out = 0;
  for (int seed = 0; seed < scaled(300); ++seed) {
    Random random(seed);
    const int height = random.between(2, 26);
    const Board board = nearly_empty_board(height, random.between(12, 26), seed % 4, random);
    const Presolve presolve = presolved(board);
    Incumbent incumbent(board);
    RollSearch search(board, prunings, presolve, incumbent);
    // For each start that is ruled out, this has the rolls of the search that ruled it out.
    Table<Cell, std::int64_t> rolls_foreseen(board.grid_size(), -1);
    int wrong = 0;
    for (const Cell start : board.empty_cells()) {
      incumbent = Incumbent(board);
      const std::int64_t before = search.rolls_tried();
      for (search.begin(start); !search.is_finished();) search.try_next_roll();
      const std::int64_t rolls = search.rolls_tried() - before;
      if (rolls_foreseen[start] >= 0) {
        ++ruled_out;
        wrong += incumbent.has_route() || rolls != rolls_foreseen[start] ? 1 : 0;
      }
      search.rule_out_starts_alike();
      for (const Cell alike : incumbent.ruled_out_starts()) rolls_foreseen[alike] = rolls;
    }
    CAPTURE(board_text(board));
    REQUIRE(wrong == 0);
  }
  CHECK(ruled_out > scaled(10000));
}

TEST_CASE("shifts lose no route of a board with open ground") {
  Options with;
  with.engine = Engine::roll;
  with.prunings.relevance_zones = false;
  Options without = with;
  without.prunings.shifted_starts = false;
  std::int64_t routes = 0;
  for (int seed = 0; seed < scaled(300); ++seed) {
    Random random(seed);
    const Board board = nearly_empty_board(random.between(2, 30), 30, seed % 3, random);
    CAPTURE(board_text(board));
    const Count count = count_routes(board, with).count;
    REQUIRE(count.routes == count_routes(board, without).count.routes);
    routes += count.routes;
  }
  CHECK(routes > scaled(3000));
}

TEST_CASE("without zones, the roll search lists the oracle's routes where the rolls are long") {
  int routes = 0;
  for (int seed = 0; seed < scaled(600); ++seed) {
    Random random(seed);
    const int height = random.between(2, 6);
    const Board wide = nearly_empty_board(height, random.between(8, 24), seed % 4, random);
    const Board board = oriented(seed % 3 == 0 ? varied_board(seed, 10) : wide, random.below(8));
    Options options;
    options.engine = Engine::roll;
    options.prunings.relevance_zones = false;
    options.prunings.dead_ends = seed % 5 != 1;
    options.prunings.splits = seed % 7 != 1;
    options.prunings.symmetry = seed % 2 == 0;
    const std::vector<Route> expected = every_route(board);
    require_list(board, options, expected);
    routes += size_of(expected);
  }
  CHECK(routes > scaled(3000));
}

TEST_CASE("with one obstacle the work grows with the cells") {
  for (int seed = 0; seed < 8; ++seed) {
    Random random(seed);
    const Result result = solve(nearly_empty_board(300, 300, 1, random));
    CHECK(result.status != Status::stopped);
    CHECK(result.work.total() / 300 / 300 < 100);
  }
}

}  // namespace game::testing
