// On a large board, a count goes through the combinations of the patterns of its components.

#include "setter/boards/generators.hpp"
#include "solver/large/components.hpp"
#include "support/choices.hpp"
#include "support/lists.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

Listed by_rolls(const Board& board) {
  Options options;
  options.engine = Engine::roll;
  return listed(board, options);
}

void check_same(const Listed& one, const Listed& other) {
  CHECK(one.counted.count.complete);
  CHECK(one.lines == other.lines);
  CHECK(one.counted.count.routes == other.counted.count.routes);
  CHECK(one.counted.count.shortest == other.counted.count.shortest);
  CHECK(one.counted.count.starts == other.counted.count.starts);
  CHECK(answer_of(one.counted.result) == answer_of(other.counted.result));
}

}  // namespace

TEST_CASE("each room of a row of choices is a component of its own") {
  const Board board = row_of_choices(5);
  const Prunings prunings;
  const Position last{8, board.width()};
  const Premises premises{
      board, prunings, {{{8, 1}, {8, 1}}, {last, last}}, board.cell_at({8, 1}), {{true, true}}};
  RuleCache rules(prunings);
  std::atomic<std::int64_t> work{0};
  Pacer pacer;
  Patch patch({premises, rules, work, pacer}, Box::whole(board));
  std::vector<Position> cells;
  for (const Cell cell : board.empty_cells()) cells.push_back(board.position_of(cell));
  REQUIRE(patch.probe(cells, 100000000));
  Domains settled(Variables::count(board));
  patch.store(Box::whole(board), settled);
  CHECK(open_components(board, settled, pacer).size() == 5);
}

TEST_CASE("the stage lists hundreds of routes from components that each have a choice") {
  for (int orientation = 0; orientation < (is_sanitized ? 2 : 8); ++orientation) {
    const int rooms = 8 + orientation % 2;
    const Board board = oriented(row_of_choices(rooms), orientation);
    const Listed expected = by_rolls(board);
    CAPTURE(orientation);
    REQUIRE(expected.counted.count.routes == 1 << rooms);
    const Listed staged = listed(board, by_the_stage(100 - 12 * orientation, 6 - orientation / 2));
    check_same(staged, expected);
    CHECK(staged.counted.result.work.stage == staged.counted.result.work.total());
    // With the usual options, the searches race the stage and may find some routes first.
    check_same(listed(board, {}), expected);
  }
}

TEST_CASE(
    "the choices of the rooms multiply with those of a lattice at the end, which differ in "
    "length") {
  const Board board = row_of_choices(7, winnable_lattice(16, 16, 303).board);
  const Listed expected = by_rolls(board);
  REQUIRE(expected.counted.count.routes == 4 << 7);
  REQUIRE(expected.counted.count.shortest == 1 << 7);
  const Listed staged = listed(board, by_the_stage(100, 6));
  check_same(staged, expected);
  CHECK(staged.counted.result.work.stage == staged.counted.result.work.total());
}

TEST_CASE("if the patterns do not fit in memory, the searches list the routes instead") {
  const Board board = row_of_choices(7);
  const Listed expected = by_rolls(board);
  // The lister gives up at its first component, or at a later one.
  for (const int bytes : {0, 500, 1000}) {
    Options options = by_the_stage(100, 6);
    options.staging.most_bytes_of_patterns = bytes;
    const Listed all = listed(board, options);
    CAPTURE(bytes);
    check_same(all, expected);
    CHECK(all.counted.result.work.stage > 0);
    CHECK(all.counted.result.work.order_search > 0);
  }
}

TEST_CASE("the stage stops a list at the limit") {
  Counting counting;
  counting.most = 100;
  const Listed some = listed(row_of_choices(30), by_the_stage(100, 6), counting);
  CHECK(std::set<std::string>(some.lines.begin(), some.lines.end()).size() == 100);
  CHECK((some.counted.count.routes == 100 && !some.counted.count.complete));
  CHECK(some.counted.result.status == Status::solved);
}

}  // namespace game::testing
