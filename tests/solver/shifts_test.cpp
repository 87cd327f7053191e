#include "bench/kinds.hpp"
#include "io/write/text_writer.hpp"
#include "solver/count.hpp"
#include "solver/incumbent.hpp"
#include "solver/roll/roll_search.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/known_routes.hpp"
#include "support/lists.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

// These count the starts that shifts have ruled out.
struct ShiftedStarts {
  int all = 0;
  int with_a_route = 0;
  // The search from such a start tried more or fewer rolls than the one that ruled it out.
  int with_other_rolls = 0;
};

// Searches from every start, even from those that a shift has ruled out.
ShiftedStarts try_every_start(const Board& board, const Presolve& presolve) {
  Prunings prunings;
  prunings.relevance_zones = false;
  Incumbent incumbent(board);
  RollSearch search(board, prunings, presolve, incumbent);
  // For each start that is ruled out, this has the rolls of the search that ruled it out.
  Table<Cell, std::int64_t> rolls_foreseen(board.grid_size(), -1);
  ShiftedStarts shifted;
  for (const Cell start : board.empty_cells()) {
    incumbent = Incumbent(board);
    const std::int64_t before = search.rolls_tried();
    for (search.begin(start); !search.is_finished();) search.try_next_roll();
    const std::int64_t rolls = search.rolls_tried() - before;
    if (rolls_foreseen[start] >= 0) {
      ++shifted.all;
      if (incumbent.has_route()) ++shifted.with_a_route;
      if (rolls != rolls_foreseen[start]) ++shifted.with_other_rolls;
    }
    Starts starts(board);
    search.rule_out_starts_alike(starts);
    for (const Cell alike : board.empty_cells()) {
      if (starts.is_ruled_out(alike)) rolls_foreseen[alike] = rolls;
    }
  }
  return shifted;
}

}  // namespace

TEST_CASE("a start that a shift rules out fails after just as many rolls") {
  std::int64_t ruled_out = 0;
  for (int seed = 0; seed < scaled(300); ++seed) {
    Random random(seed);
    const int height = random.between(2, 26);
    const Board board = nearly_empty_board(height, random.between(12, 26), seed % 4, random);
    const ShiftedStarts shifted = try_every_start(board, presolved(board));
    CAPTURE(board_text(board));
    REQUIRE(shifted.with_a_route == 0);
    REQUIRE(shifted.with_other_rolls == 0);
    ruled_out += shifted.all;
  }
  CHECK(ruled_out > scaled(10000));
}

// On a board of two rows, the ball can go round from the start S and end on the cell E behind it.
//
//     . . . . . E S . . . . . . . .
//     . . . . . . . . . . . . . . .
//
// If the presolve has ruled out E as an endpoint, the search from S fails. The starts further to
// the right still win, because their ends are other cells.
TEST_CASE("a failure that relied on the presolve is not shifted to other starts") {
  std::int64_t ruled_out = 0;
  for (int seed = 0; seed < scaled(300); ++seed) {
    Random random(seed);
    const int height = random.between(2, 5);
    const Board board = nearly_empty_board(height, random.between(12, 26), seed % 3, random);
    Presolve presolve = presolved(board);
    // The roll search must not depend on why the presolve has ruled a cell out.
    for (const Cell cell : board.empty_cells()) {
      if (random.chance(20)) presolve.rule_out_endpoint(cell);
    }
    // The rolls may differ here, as the presolve may cut the later search and not the earlier one.
    const ShiftedStarts shifted = try_every_start(board, presolve);
    CAPTURE(board_text(board));
    REQUIRE(shifted.with_a_route == 0);
    ruled_out += shifted.all;
  }
  CHECK(ruled_out > scaled(1000));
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
