#include "setter/tests/shrink.hpp"

#include "io/write/text_writer.hpp"
#include "setter/boards/generators.hpp"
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

}  // namespace game::testing
