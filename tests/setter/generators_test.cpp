#include "setter/boards/generators.hpp"

#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"
#include "setter/boards/coil.hpp"
#include "solver/presolve/presolve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {

TEST_CASE("the random generator gives SplitMix64's published sequence") {
  Random random(0);
  CHECK(random.next() == 0xE220A8397B1DCDAFU);
  CHECK(random.next() == 0x6E789E6AA1B965F4U);
}

TEST_CASE("every family makes a board of every small size") {
  for (int height = 1; height <= 8; ++height) {
    for (int width = 1; width <= 8; ++width) {
      const std::uint64_t seed = 10 * height + width;
      CAPTURE(height, width);
      for (const auto generate : {open_board, scattered_board, lattice_board, island_board}) {
        const Board board = generate(height, width, seed);
        REQUIRE((board.height() == height && board.width() == width));
        REQUIRE_FALSE(board.empty_cells().empty());
      }
      for (const auto generate : {planted_board, winnable_lattice, coil_board}) {
        const Planted planted = generate(height, width, seed);
        REQUIRE(replay(planted.board, planted.route).verdict == Verdict::wins);
      }
    }
  }
}

TEST_CASE("planted boards and winnable lattices are well filled and have their route") {
  for (const int side : {28, 29, 30, 31, 32, 33, 100}) {
    for (const auto generate : {planted_board, winnable_lattice, coil_board}) {
      const Planted planted = generate(side, side, side);
      CAPTURE(board_text(planted.board));
      CHECK(replay(planted.board, planted.route).verdict == Verdict::wins);
      CHECK(size_of(planted.board.empty_cells()) > side * side * 55 / 100);
    }
  }
}

TEST_CASE("a coil board is never a single cell") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    for (const int side : {2, 10, 20})
      CHECK(coil_board(side, side, seed).board.count_empty_cells() > 1);
  }
  CHECK(coil_board(10, 10, 24).board.count_empty_cells() > 50);
}

TEST_CASE("scattered boards and islands have no obvious reason for -1") {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    CHECK(refute(scattered_board(30, 30, seed)).cause == Cause::none);
    CHECK(refute(island_board(30, 30, seed)).cause == Cause::none);
  }
}

TEST_CASE("a seed always gives the same board") {
  const std::string boards =
      board_text(open_board(20, 20, 7)) + board_text(scattered_board(12, 14, 7)) +
      board_text(planted_board(12, 14, 7).board) + board_text(lattice_board(12, 14, 7)) +
      board_text(winnable_lattice(12, 14, 7).board) + board_text(island_board(20, 20, 7)) +
      board_text(coil_board(12, 14, 7).board);
  CHECK(boards == read_file(project_path("tests/setter/seed_7.txt")));
  CHECK(board_text(planted_board(12, 14, 8).board) != board_text(planted_board(12, 14, 7).board));
}

}  // namespace game::testing
