#include "solver/presolve/matching.hpp"

#include "setter/boards/generators.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

// Draws the board row after row, with T where an endpoint may be.
std::string endpoints_of(const Board& board, std::int64_t slice = 1000000) {
  Matching matching(board);
  while (!matching.run(slice)) {
  }
  const Table<Cell, Flag> possible = matching.possible_endpoints();
  std::string picture;
  for (int row = 1; row <= board.height(); ++row) {
    if (row > 1) picture += ' ';
    for (int column = 1; column <= board.width(); ++column) {
      const Cell cell = board.cell_at({row, column});
      picture += board.is_empty(cell) ? ".T"[possible[cell] == yes ? 1 : 0] : '*';
    }
  }
  return picture;
}

}  // namespace

TEST_CASE("the matching finds where the endpoints can be") {
  CHECK(endpoints_of(parse_board("1 5 .....")) == "T...T");
  CHECK(endpoints_of(parse_board("3 3 ... ... ...")) == "T.T .T. T.T");
  CHECK(endpoints_of(parse_board("2 4 .... *..*")) == "T..T *..*");
  // This is a ring with a tail. The matching may also close the ring and leave the tail apart.
  CHECK(endpoints_of(parse_board("3 5 ...** .*... ...**")) == "..T** .*.TT ..T**");
}

TEST_CASE("the matching rules out nothing where every cell can have two edges") {
  CHECK(endpoints_of(parse_board("2 3 ... ...")) == "TTT TTT");
}

TEST_CASE("the matching rules out every cell of a board that needs more than two endpoints") {
  CHECK(endpoints_of(parse_board("2 3 ... *.*")) == "... *.*");
  CHECK(endpoints_of(parse_board("2 7 ....... *.***.*")) == "....... *.***.*");
}

TEST_CASE("the matching gives the same cells in slices of any size") {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Board board = planted_board(20, 20, seed).board;
    CHECK(endpoints_of(board, 1) == endpoints_of(board));
  }
}

}  // namespace game::testing
