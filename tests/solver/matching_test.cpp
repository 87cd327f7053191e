#include "solver/matching.hpp"

#include "puzzle/generators.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

// The board, row after row, with T where a tip may be.
std::string tips_of(const Board& board, std::int64_t slice = 1000000) {
  Findings findings(board);
  Matching matching(board, findings);
  while (!matching.run(slice)) {
  }
  std::string picture;
  for (int row = 1; row <= board.height(); ++row) {
    if (row > 1) picture += ' ';
    for (int column = 1; column <= board.width(); ++column) {
      const Cell cell = board.cell_at({row, column});
      picture += board.is_empty(cell) ? ".T"[findings.may_be_tip(cell) ? 1 : 0] : '*';
    }
  }
  return picture;
}

}  // namespace

TEST_CASE("the matching finds where the tips can be") {
  CHECK(tips_of(parse_board("1 5 .....")) == "T...T");
  CHECK(tips_of(parse_board("3 3 ... ... ...")) == "T.T .T. T.T");
  CHECK(tips_of(parse_board("2 4 .... *..*")) == "T..T *..*");
  // A ring with a tail. The matching may also close the ring and leave the tail apart.
  CHECK(tips_of(parse_board("3 5 ...** .*... ...**")) == "..T** .*.TT ..T**");
}

TEST_CASE("the matching rules out nothing where every cell can have two edges") {
  CHECK(tips_of(parse_board("2 3 ... ...")) == "TTT TTT");
}

TEST_CASE("the matching rules out every cell of a board that needs more than two tips") {
  CHECK(tips_of(parse_board("2 3 ... *.*")) == "... *.*");
  CHECK(tips_of(parse_board("2 7 ....... *.***.*")) == "....... *.***.*");
}

TEST_CASE("the matching gives the same cells in slices of any size") {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Board board = planted_board(20, 20, seed).board;
    CHECK(tips_of(board, 1) == tips_of(board));
  }
}

}  // namespace game::testing
