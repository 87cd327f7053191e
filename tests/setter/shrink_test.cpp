#include "setter/tests/shrink.hpp"

#include <set>

#include "io/write/text_writer.hpp"
#include "setter/boards/generators.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {

TEST_CASE("shrinking keeps only what the failure needs") {
  const auto fails = [](const Board& board) {
    return board_text(board).find(".*.") != std::string::npos;
  };
  CHECK(board_text(shrink(scattered_board(30, 30, 1), fails)) == "1 3\n.*.\n");
  CHECK(board_text(shrink(scattered_board(30, 30, 1), [](const Board&) { return true; })) ==
        "1 1\n.\n");
}

TEST_CASE("shrinking cuts a board to a strip even if the boards between pass") {
  const auto fails = [](const Board& board) {
    return board.height() == 30 && (board.width() == 24 || board.width() == 1);
  };
  CHECK(shrink(scattered_board(30, 24, 1), fails).width() == 1);
}

TEST_CASE("shrinking shortens a corridor from its ends") {
  // A column can be cut only after the corridor has been shortened by two cells.
  const std::set<std::string> failing{"3 4\n....\n***.\n....\n", "3 4\n....\n***.\n*...\n",
                                      "3 4\n....\n***.\n**..\n", "3 3\n...\n**.\n**.\n"};
  const auto fails = [&](const Board& board) { return failing.count(board_text(board)) != 0; };
  CHECK(board_text(shrink(parse_board("3 4\n....\n***.\n....\n"), fails)) ==
        "3 3\n...\n**.\n**.\n");
}

TEST_CASE("shrinking finds a tiny failing board that no series of cuts leads to") {
  const std::string large = "6 5\n.....\n.....\n.....\n.....\n.....\n.....\n";
  const std::string tiny = "3 5\n*....\n.....\n....*\n";
  const auto fails = [&](const Board& board) {
    return board_text(board) == large || board_text(board) == tiny;
  };
  CHECK(board_text(shrink(parse_board(large), fails)) == tiny);
}

}  // namespace game::testing
