// The order in which the order search decides edges.

#include "solver/order/sweep.hpp"

#include "io/write/text_writer.hpp"
#include "setter/boards/ground.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/scale.hpp"

namespace game::testing {
namespace {

// One row of nine cells. An edge is named by the column on its left.
struct Corridor {
  explicit Corridor(int favoured_edge = 0) {
    for (int column = 1; column < 9; ++column) sweep.allow(edge(column), column == favoured_edge);
  }

  Cell cell(int column) const { return board.cell_at({1, column}); }
  Variable edge(int column) const { return Variables(board).edge(cell(column), Direction::right); }

  void keep_endpoints_to(int only_column) {
    for (int column = 1; column <= 9; ++column) {
      if (column != only_column) assignment.decide(~Variables::is_endpoint(cell(column)));
    }
  }
  // Decides the chosen edge and names it, or gives 0 if there is none.
  int decide_next() {
    Variable chosen{};
    if (!sweep.choose(assignment, chosen)) return 0;
    assignment.decide(literal_of(chosen, Variables::step_forwards));
    return board.position_of(Variables::cell_of(chosen)).column;
  }
  std::vector<int> decide_all() {
    std::vector<int> columns;
    for (int column = decide_next(); column != 0; column = decide_next()) columns.push_back(column);
    return columns;
  }
  void backtrack(int level) {
    sweep.backtrack(assignment, level);
    assignment.backtrack(level);
  }

  Board board = empty_board(1, 9);
  Pacer pacer;
  Assignment assignment{Variables::count(board), pacer};
  Sweep sweep{board};
};

}  // namespace

TEST_CASE("the sweep closes in on the endpoints and takes up undone edges again") {
  Corridor corridor;
  corridor.keep_endpoints_to(1);
  const int level = corridor.assignment.level();
  CHECK(corridor.decide_all() == std::vector{8, 7, 6, 5, 4, 3, 2, 1});
  corridor.backtrack(level + 5);
  CHECK(corridor.decide_all() == std::vector{3, 2, 1});
  corridor.backtrack(0);
  corridor.keep_endpoints_to(9);
  CHECK(corridor.decide_all() == std::vector{1, 2, 3, 4, 5, 6, 7, 8});
}

TEST_CASE("the sweep takes a favoured edge first") {
  Corridor corridor(2);
  corridor.keep_endpoints_to(1);
  CHECK(corridor.decide_all() == std::vector{2, 8, 7, 6, 5, 4, 3, 1});
}

TEST_CASE("the sweep puts off an edge whose decision implied nothing") {
  Corridor corridor;
  corridor.keep_endpoints_to(1);
  const int level = corridor.assignment.level();
  REQUIRE(corridor.decide_next() == 8);
  for (int i = 0; i < 5; ++i)
    corridor.sweep.notice_effects(corridor.assignment, corridor.assignment.size() - 1);
  corridor.backtrack(level);
  CHECK(corridor.decide_next() == 7);
}

TEST_CASE("the order search agrees with the oracle on grids too large to sweep") {
  Options options;
  options.engine = Engine::order;
  for (int seed = 0; seed < scaled(500); ++seed) {
    const Board small = varied_board(seed, 10);
    const Board walled_in = board_empty_where(64, 64, [&](int row, int column) {
      return small.contains({row, column}) && small.is_empty(small.cell_at({row, column}));
    });
    CAPTURE(board_text(small));
    REQUIRE((Sweep::suits(small) && !Sweep::suits(walled_in)));
    REQUIRE(answer_of(solve(walled_in, options)) == brute_force(small));
  }
}

}  // namespace game::testing
