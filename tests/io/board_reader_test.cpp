#include "io/read/board_reader.hpp"

#include "io/write/text_writer.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/saved_forms.hpp"

namespace game::testing {
namespace {

// Gives the boards in the statement's format, or the message that refuses them.
std::string reading_of(ByteSource& source) {
  BoardReader reader(source, "game.in");
  std::string boards;
  try {
    for (PosedBoard posed; reader.read(posed);) boards += board_text(posed.board);
  } catch (const InputError& error) {
    return error.what();
  }
  return boards;
}

std::string reading_of(const std::string& bytes) {
  StringSource source(bytes);
  return reading_of(source);
}

class EndlessSource final : public ByteSource {
 public:
  EndlessSource(std::string start, std::string refrain)
      : start_(std::move(start)), refrain_(std::move(refrain)) {}

  int get() override {
    const std::size_t at = taken_++;
    return at < start_.size() ? start_[at] : refrain_[(at - start_.size()) % refrain_.size()];
  }
  bool is_ready() override { return true; }
  std::size_t taken() const { return taken_; }

 private:
  std::string start_;
  std::string refrain_;
  std::size_t taken_ = 0;
};

Board random_board(Random& random) {
  Board board(random.between(1, 12), random.between(1, 12));
  for (int row = 1; row <= board.height(); ++row) {
    for (int column = 1; column <= board.width(); ++column) {
      board.set_empty(board.cell_at({row, column}), random.chance(70));
    }
  }
  return board;
}

}  // namespace

TEST_CASE("boards saved in a random accepted form read back the same") {
  for (std::uint64_t seed = 0; seed < 20000; ++seed) {
    Random random(seed);
    std::vector<Board> boards;
    std::string expected;
    for (int count = random.chance(60) ? 1 : random.between(2, 4); count > 0; --count) {
      boards.push_back(random_board(random));
      expected += board_text(boards.back());
    }
    const std::string bytes = saved_at_random(boards, random);
    CAPTURE(seed, bytes);
    REQUIRE(reading_of(bytes) == expected);
  }
}

TEST_CASE("a sized board with one cell more or less is always refused") {
  Random random(5);
  for (int round = 0; round < 3000; ++round) {
    std::string text = board_text(random_board(random));
    const std::size_t cell = text.find_last_of(".*", random.between(6, size_of(text) + 6));
    REQUIRE(cell != std::string::npos);
    text.replace(cell, 1, random.chance(50) ? "" : "..");
    CAPTURE(text);
    REQUIRE_THAT(reading_of(text), starts_with("game.in:"));
  }
}

TEST_CASE("the sample is read however it was typed") {
  const std::string rows = sample.substr(4);
  for (const std::string& bytes : {
           std::string("5 5 **... ..... ....* ..*.. ....."),
           "5\n5\n" + rows,
           "5\u00A05\n" + rows,
           "\n\n5*5\n\n" + rows + "\n\n",
           "Input\n-----\n" + sample + "Figure 1: the sample\n",
           std::string("5 5\n**…\n…..\n….*\n..*..\n…..\n"),
           std::string("5 5\n**\x85\n\x85..\n\x85.*\n..*..\n\x85..\n"),
           std::string("5,5,,,\n*,*,.,.,.\n.,.,.,.,.\n.,.,.,.,*\n.,.,*,.,.\n.,.,.,.,.\n"),
           std::string("x=5&y=5&board=XX............X..X......."),
       }) {
    CAPTURE(bytes);
    CHECK(reading_of(bytes) == sample);
  }
}

TEST_CASE("a refusal names the line and the column and the cause") {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"", "1:1: no board: the input is empty"},
      {"   \n", "1:1: no board: the input is empty"},
      {"Only a title\n", "1:1: no board in the input"},
      {"2 3\n...\n..\n", "3:3: row 2 has 2 cells, but the width is 3"},
      {"2 3\r\n...\r\n....\r\n", "3:4: row 2 has 4 cells, but the width is 3"},
      {"3 2\n...\n...\n",
       "2:3: row 1 has 3 cells, but the width is 2; height and width look swapped"},
      {"2 2\n..\n", "3:1: the board ends after 1 row, but the height is 2"},
      {"2 2\n", "2:1: the board ends after 0 rows"},
      {"1 2\n..\n..\n", "3:1: a row too many"},
      {"0 2\n", "1:1: the height must be at least 1"},
      {"2 -2\n", "1:3: the width must be at least 1"},
      {"2001 1\n", "1:1: the height is too large; the limit is 2000"},
      {"1 99999999999999999999\n", "1:3: the width is too large"},
      {"4294967297\n1 1\n.\n", "1:1: the count of boards is too large"},
      {".,.,Remarks\n.,*,a pillar\n", "2:1: '.,*,a pillar' looks like a row beside text"},
      {"row;one;....\n....\n", "1:1: 'row;one;....' could be a row beside text"},
      {"1 3\n*.#\n", "2:3: '#' in a board whose obstacles are '*'"},
      {"1 4\n..o.\n", "2:3: expected a cell, but found 'o.'"},
      {"3\n1 1\n.\n1 1\n.\n", "1:1: the count is 3 boards, but the input has 2"},
      {"1\n1 1\n.\n1 1\n.\n", "4:1: the count is 1 board, but more follow"},
      {"1 1\n.\n0 0\n1 1\n.\n", "3:1: the size 0 0 ends the input, but more follows"},
      {"1 1\n.\n2 2\n..\n.\n", "5:2: row 2 has 1 cell"},
      {"..\n..\n\n..\n..\n", "4:1: this could go on with the board or begin another"},
      {"1 1\n.\n\x1A"
       "1 1\n.\n",
       "3:1: text goes on after the end-of-file mark"},
      {"1 2\n.\x1B[2J\n", "2:2: control character '\\x1B'"},
      {"x=2&y=2&board=...", "1:18: the board has 3 cells, but x times y is 4"},
      {"x=2&board=..", "1:4: a Mortal Coil board begins"},
  };
  for (const auto& [bytes, message] : refusals) {
    CHECK_THAT(reading_of(bytes), starts_with("game.in:" + message));
  }
}

TEST_CASE("a row that shares its line with text is never dropped as a caption") {
  for (const std::string line :
       {"board: ....", "<cells>..*.", ".... that is all", "....</cells>", "box....",
        "the board is . . * .", "棋盘：….", "row 1 = X...", "```text ...."}) {
    CAPTURE(line);
    CHECK_THAT(reading_of(line + "\n....\n....\n"), starts_with("game.in:1:"));
    CHECK_THAT(reading_of("....\n....\n" + line + "\n"), starts_with("game.in:3:"));
  }
}

TEST_CASE("a true caption is skipped beside a board of any width") {
  for (std::size_t width = 1; width <= 4; ++width) {
    const std::string row = std::string(width, '.') + "\n";
    const std::string rows = row + row;
    const std::string board = "2 " + std::to_string(width) + "\n" + rows;
    for (const std::string caption : {"Example 1.", "Here is the board...", "### Level three",
                                      "**The next level**", "see game.in"}) {
      CAPTURE(width, caption);
      CHECK(reading_of((caption + "\n").append(rows).append(caption)) == board);
    }
  }
}

TEST_CASE("a Mortal Coil board is found in a saved page") {
  for (const std::string page :
       {R"(<embed flashvars="x=3&y=1&board=..X" xml="1">)",
        "see ?x=3&amp;y=1&amp;board=..X&level=7", "x=3&y=1&board=..X&level=7",
        "<html>\n<style>p {\n}\n</style>\n<param value=\"x=3&y=1&board=..X\">\n<embed "
        "src=\"x=3&y=1&board=..X\">\n</html>\n"}) {
    CAPTURE(page);
    CHECK(reading_of(page) == "1 3\n..*\n");
  }
  CHECK_THAT(reading_of("<a b='x=1&y=1&board=.' c='x=2&y=1&board=..'>"),
             mentions("a second board"));
}

TEST_CASE("a board that is written in another way is refused with the real cause") {
  std::string too_many_cells;
  too_many_cells.resize(13000000, '.');
  const std::vector<std::pair<std::string, std::string>> causes{
      {"2 3\n000\n010\n", "digit"},
      {"0 0 1\n0 0 0\n", "digit"},
      {"101\n000\n101\n", "digit"},
      {"2 2\n0 0\n0 1\n", "digit"},
      {"1 5\n00100\n", "digit"},
      {"2 3\n.1.\n...\n", "a digit is not a cell"},
      {"####\n#  #\n####\n", "a blank is not a cell"},
      {"#  #\n#  #\n", "a blank is not a cell"},
      {"   \n # \n   \n", "a blank is not a cell"},
      {"2 2\n  \n  \n", "a blank is not a cell"},
      {"2 3\n*  \n  *\n", "a blank is not a cell"},
      {"2 4\n....\n.. .\n", "a blank is not a cell"},
      {R"({"width": 2, "height": 1, "cells": ".."})", "JSON"},
      {"[\n  \"..\",\n  \".*\"\n]\n", "JSON"},
      {"[[0,0],[0,1]]", "JSON"},
      {"2 3\nS..\n...\n", "--from"},
      {"...\n.@*\n", "--from"},
      {"#S.E#\n#...#\n", "--from"},
      {"x=9000&y=9000&board=" + too_many_cells, "the height is too large"},
      {"9000 9000 " + too_many_cells, "the height is too large"}};
  for (const auto& [bytes, cause] : causes) {
    CAPTURE(bytes.substr(0, 40));
    CHECK_THAT(reading_of(bytes), mentions(cause));
  }
}

TEST_CASE("quoted input is shortened and escaped") {
  // NOLINTNEXTLINE(misc-misleading-bidirectional): that is the input under test.
  const std::string message = reading_of("1 2\n.\u202E\x7F" + std::string(5000, '@') + "\n");
  CHECK_THAT(message, mentions("\\u202E\\x7F@@"));
  CHECK(message.size() < 200);
}

TEST_CASE("the largest board is read on many lines and on one") {
  std::string lines = "2000 2000\n";
  std::string one_line = "2000 2000";
  for (int row = 0; row < 2000; ++row) {
    lines += std::string(1999, '.') + "*\n";
    one_line += " " + std::string(1999, '.') + "*";
  }
  CHECK((reading_of(lines) == lines));
  CHECK((reading_of(one_line) == lines));
}

TEST_CASE("an endless stream is refused after no more than a board can need") {
  for (const std::string start : {"", "2 2\n", "x=2&y=2&board="}) {
    for (const std::string& refrain :
         std::vector<std::string>{".", "..\n", "\n", "\r", " ", "y\n", "7", {'\0'}}) {
      EndlessSource source(start, refrain);
      CAPTURE(start, refrain);
      CHECK_THAT(reading_of(source), starts_with("game.in:"));
      CHECK(source.taken() < 3 * largest_side * largest_side + 100000);
    }
  }
}

}  // namespace game::testing
