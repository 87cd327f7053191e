// These tests force the stage for large boards to run on small ones, where there is something to
// compare it with.

#include "bench/kinds.hpp"
#include "bench/suite.hpp"
#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/coil.hpp"
#include "setter/boards/generators.hpp"
#include "setter/boards/ground.hpp"
#include "solver/count.hpp"
#include "solver/large/islands.hpp"
#include "solver/large/stage.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/lists.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

bool is_by_probing_alone(const Result& result) {
  return result.work.stage > 0 && result.work.order_search == 0;
}

Board with_two_cells_flipped(Board board, Random& random) {
  const int row = random.between(1, board.height());
  const Cell cell = board.cell_at({row, random.between(1, board.width() - 1)});
  for (const Cell flipped : {cell, cell + 1}) board.set_empty(flipped, !board.is_empty(flipped));
  return board;
}

// Counts the kinds of board on which the stage gave the answer.
struct Coverage {
  int winnable = 0;
  int impossible = 0;
  int adjacent_endpoints = 0;
  int endpoint_on_border = 0;
  int several_starts = 0;

  void add(const Board& board, const Result& result) {
    if (!is_by_probing_alone(result)) return;
    ++(result.has_route ? winnable : impossible);
    if (!result.has_route) return;
    const Position start = result.route.start;
    const Position end = replay(board, result.route).stops.back();
    adjacent_endpoints +=
        std::abs(start.row - end.row) + std::abs(start.column - end.column) == 1 ? 1 : 0;
    endpoint_on_border += start.row == 1 || end.column == board.width() ? 1 : 0;
    int starts = 0;
    for (const Cell cell : board.empty_cells())
      starts += brute_force_from(board, cell) >= 0 ? 1 : 0;
    several_starts += starts > 1 ? 1 : 0;
  }
};

}  // namespace

TEST_CASE("sectors of no size are refused") {
  const Board board = parse_board(sample);
  CHECK_THROWS_AS(solve(board, by_the_stage(0, 1)), std::invalid_argument);
  CHECK_THROWS_AS(solve(board, by_the_stage(3, -1)), std::invalid_argument);
  CHECK(answer_of(solve(board, by_the_stage(1, 0))) == 10);
}

TEST_CASE("probing agrees with the oracle whatever the sectors") {
  Coverage coverage;
  for (int seed = 0; seed < scaled(3000); ++seed) {
    Random random(seed);
    const int side = random.between(2, 10);
    Board board = seed % 3 == 0 ? coil_board(side, random.between(2, 10), seed).board
                                : varied_board(seed, 10);
    if (seed % 5 == 0) board = with_two_cells_flipped(board, random);
    Options options = by_the_stage(side, random.between(0, 3));
    options.prunings.refutation = seed % 2 == 0;
    const Result result = solve(board, options);
    CAPTURE(seed, board_text(board));
    REQUIRE(answer_of(result) == brute_force(board));
    coverage.add(board, result);
  }
  CHECK(coverage.winnable > scaled(1000));
  CHECK(coverage.impossible > scaled(300));
  CHECK(coverage.adjacent_endpoints > scaled(30));
  CHECK(coverage.endpoint_on_border > scaled(100));
  CHECK(coverage.several_starts > scaled(300));
}

TEST_CASE("probing agrees with the oracle with any one pruning off") {
  for (const auto pruning : all_prunings) {
    Options options = by_the_stage(4, 1);
    options.prunings.*pruning = false;
    for (int seed = 0; seed < scaled(100); ++seed) {
      const Board board = varied_board(seed, largest_side_for(options.prunings, 8));
      CAPTURE(board_text(board));
      REQUIRE(answer_of(solve(board, options)) == brute_force(board));
    }
  }
}

TEST_CASE("probing agrees with the ordinary search on boards of middle size and on threads") {
  Options without;
  without.prunings.stage = false;
  int by_probing = 0;
  for (int seed = 0; seed < scaled(160); ++seed) {
    Random random(seed);
    const int side = random.between(20, 45);
    Board board = seed % 4 == 0   ? coil_board(side, side, seed).board
                  : seed % 4 == 1 ? planted_board(side, 30, seed).board
                  : seed % 4 == 2 ? winnable_lattice(22, 22, seed).board
                                  : board_of_any_kind(20, random);
    if (seed % 3 == 0) board = with_two_cells_flipped(board, random);
    Options options = by_the_stage(random.between(8, 20), seed % 5);
    options.threads = 1 + seed / 4 % 2;
    const Result result = solve(board, options);
    CAPTURE(seed, board_text(board));
    REQUIRE(answer_of(result) == answer_of(solve(board, without)));
    by_probing += is_by_probing_alone(result) ? 1 : 0;
  }
  CHECK(by_probing > scaled(80));
}

TEST_CASE("after repairing a cycle in time, the stage agrees with the ordinary search") {
  Options without;
  without.prunings.stage = false;
  // About one board in two hundred has such a cycle. Whether the stage meets it depends on which of
  // several equally short choices it finds first, so a change to the branching can call for new
  // seeds.
  const std::vector<int> seeds =
      sample_of<int>({159,  281,  367,  658,  663,  768,  1296, 2093, 2190, 2248, 2469, 2542, 2640,
                      3894, 4012, 4555, 4638, 4659, 4765, 4980, 5168, 5523, 5554, 5557, 5580});
  for (const int seed : seeds) {
    const int side = Random(seed).between(12, 26);
    const Board board = seed % 3 == 0   ? coil_board(side, side, seed).board
                        : seed % 3 == 1 ? planted_board(side, side, seed).board
                                        : winnable_lattice(side / 2 + 4, side, seed).board;
    const Options options = by_the_stage(100, 2);
    LargeBoardStage stage(board, options, no_cell);
    Pacer pacer;
    stage.minimise(pacer);
    CAPTURE(seed);
    CHECK(stage.cycles_repaired() > 0);
    const Result result = solve(board, options);
    CHECK(is_by_probing_alone(result));
    CHECK(answer_of(result) == answer_of(solve(board, without)));
    CHECK(count_routes(board, options).count.routes == count_routes(board, without).count.routes);
  }
}

TEST_CASE("where the stage cannot help, the whole costs about three times the roll search") {
  Options roll;
  roll.engine = Engine::roll;
  for (const BenchBoard& each : roomy_boards(34).boards) {
    CAPTURE(each.name);
    const Result alone = solve(each.board, roll);
    const Result whole = solve(each.board);
    CHECK(answer_of(whole) == answer_of(alone));
    CHECK(whole.work.total() < alone.work.total() * 7 / 2);
  }
}

TEST_CASE("a sector with no empty cell does not make the stage give up") {
  const Board level = coil_board(100, 90, 1).board;
  const Board board = board_empty_where(100, 200, [&](int row, int column) {
    return level.contains({row, column}) && level.is_empty(level.cell_at({row, column}));
  });
  CHECK(is_by_probing_alone(solve(board, by_the_stage(100, 6))));
}

TEST_CASE("a board within 30x30 gets only a little probing") {
  const Work work = solve(stored_board("hunted-11b")).work;
  CHECK(work.stage > 0);
  CHECK(work.stage < work.total() / 20);
}

TEST_CASE("with islands as its first windows, the stage agrees with the roll search") {
  Options roll;
  roll.engine = Engine::roll;
  std::array<int, 2> by_the_stage_alone{};
  for (int seed = 0; seed < scaled(300); ++seed) {
    Random random(seed);
    const Board board = nearly_empty_board(random.between(3, 12), 36, random.between(1, 3), random);
    if (island_boxes(board).empty()) continue;
    const Result result = solve(board, by_the_stage(100, 6));
    CAPTURE(board_text(board));
    REQUIRE(answer_of(result) == answer_of(solve(board, roll)));
    by_the_stage_alone.at(result.has_route ? 1 : 0) += is_by_probing_alone(result) ? 1 : 0;
  }
  CHECK(by_the_stage_alone[0] > scaled(9));
  CHECK(by_the_stage_alone[1] > scaled(9));
}

TEST_CASE("three islands of pillars are refuted without a look at the open ground") {
  const Board board = board_empty_where(200, 200, [](int row, int column) {
    const bool is_on_island = row >= 20 && row < 30 && column % 60 >= 30 && column % 60 < 40;
    return !is_on_island || (column + 2 * row) % 5 != 0;
  });
  REQUIRE(island_boxes(board).size() == 3);
  const Options options;
  LargeBoardStage stage(board, options, no_cell);
  Pacer pacer;
  CHECK(stage.minimise(pacer) == Finding::contradictory);
  CHECK(stage.work() < std::int64_t{200} * board.grid_size());
}

TEST_CASE("the work for a level grows with its cells and a flaw costs no more") {
  const Result small = solve(coil_board(120, 120, 1).board);
  const Planted level = coil_board(480, 480, 1);
  const Result large = solve(level.board);
  REQUIRE(large.status == Status::solved);
  CHECK(large.route.rolls() <= level.route.rolls());
  CHECK(is_by_probing_alone(large));
  CHECK(large.work.total() < 2 * small.work.total() * 16);

  Random random(1);
  for (int flaws = 0; flaws < 3;) {
    const Result flawed = solve(with_two_cells_flipped(level.board, random));
    if (flawed.refutation.cause != Cause::exhausted) continue;
    ++flaws;
    CHECK(flawed.work.total() < large.work.total() * 3 / 2);
  }
}

TEST_CASE("probing shows its progress and claims nothing when its threads are stopped") {
  for (const int threads : {1, 2}) {
    Options options;
    options.threads = threads;
    options.keep_going = [](const Result& so_far) { return so_far.settled < 0.2; };
    const Result result = solve(coil_board(400, 400, 2).board, options);
    CHECK(result.status == Status::stopped);
    CHECK_FALSE(result.has_route);
    CHECK(result.settled >= 0.2);
  }
}

}  // namespace game::testing
