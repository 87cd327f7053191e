#include "io/write/drawing.hpp"
#include "io/write/json_writer.hpp"
#include "io/write/svg_writer.hpp"
#include "io/write/text_writer.hpp"
#include "setter/boards/coil.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {
namespace {

const char* const fork = "2 3 ... *.*";

Result with_route(Status status, const std::string& route) {
  return {status, true, parse_route(route), {}, {}};
}

std::string whole_file(const SvgPicture& picture, const std::string& boards) {
  std::string file;
  std::size_t next = 0;
  picture.write(
      [&](std::size_t bytes) { return boards.substr(std::exchange(next, next + bytes), bytes); },
      [&](const std::string& text) { file += text; });
  return file;
}

std::string svg_of(const Board& board, const Result& result) {
  SvgPicture picture;
  return whole_file(picture, picture.add({board}, result));
}

int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

}  // namespace

TEST_CASE("a drawing shows the route from its start to its end") {
  const Result result = with_route(Status::solved, "1 1 RDLU");
  CHECK(drawing(parse_board(ring), result, {}) == "S───┐\nE ■ │\n└───┘\n");
  CHECK(drawing(parse_board(ring), result, {true, false}) == "S---,\nE # |\n'---'\n");
  CHECK_THAT(drawing(parse_board(ring), result, {false, true}), starts_with("\x1B[92mS"));
}

TEST_CASE("the pictures mark the cells that show why no route wins") {
  const Board board = parse_board(fork);
  CHECK(drawing(board, solve(board), {true, false}) == "! . !\n# ! #\n");
  CHECK(occurrences(svg_of(board, solve(board)), ">!<") == 3);
}

TEST_CASE("a picture numbers each roll and moves a ball along them") {
  const std::string svg = svg_of(parse_board(ring), with_route(Status::solved, "1 1 RDLU"));
  for (const std::string label : {"1", "2", "3", "4", "S", "E"}) {
    CHECK(occurrences(svg, ">" + label + "</text>") == 1);
  }
  CHECK_THAT(svg, mentions("d=\"M20 20L100 20L100 100L20 100L20 60\""));
  CHECK_THAT(svg, mentions("<animateMotion path=\"M0 0L80 0L80 80L0 80L0 40\""));
}

TEST_CASE("several boards stand in rows of a page's shape, under names without folders") {
  SvgPicture picture;
  std::string boards;
  for (int number = 1; number <= 24; ++number) {
    const std::string file = "tests/set/" + std::to_string(number) + ".in";
    boards += picture.add_unsolved({parse_board(sample), Dialect::contest, file, 1});
  }
  const std::string svg = whole_file(picture, boards);
  const auto number_after = [&](const std::string& name) {
    return std::stod(svg.substr(svg.find(name) + name.size()));
  };
  const double shape = number_after("height=\"") / number_after("width=\"");
  CHECK((shape > 1 && shape < 2));
  CHECK((occurrences(svg, ".in</text>") == 24 && occurrences(svg, ">1.in<") == 1));
  CHECK(occurrences(svg, "tests/") == 0);
}

TEST_CASE("the pictures of a large board have labels and marks but no numbered rolls") {
  const Planted level = coil_board(60, 120, 1);
  const Result result{Status::solved, true, level.route, {}, {}};
  const std::string svg = svg_of(level.board, result);
  CHECK(occurrences(svg, ">S</text>") == 1);
  CHECK(occurrences(svg, ">E</text>") == 1);
  CHECK(occurrences(svg, ">60</text>") == 2);
  CHECK(occurrences(svg, ">120</text>") == 1);
  CHECK(occurrences(svg, ">7</text>") == 0);
  CHECK_THAT(drawing(level.board, result, {true, false}),
             starts_with("     1       5         10        15") && mentions("\n  60 "));
}

TEST_CASE("an explanation names its cause and its cells") {
  const auto explained = [](const char* text) {
    const Board board = parse_board(text);
    return explanation(board, solve(board));
  };
  CHECK_THAT(explained("1 1 *"), mentions("no empty cell"));
  CHECK_THAT(explained("1 3 .*."), mentions("2 separate regions, which begin at (1,1) (1,3)"));
  CHECK_THAT(explained(fork), mentions("3 dead ends: (1,1) (1,3) (2,2)"));
  CHECK_THAT(explained("3 3 *.* ... ..*"), mentions("the colour count is 4 to 2"));
  CHECK_THAT(explained("3 4 *..* .... ****"), mentions("exhausted"));
}

TEST_CASE("JSON has the same fields for every status") {
  const PosedBoard board{parse_board("1 2 .."), Dialect::contest, "a.in", 7};
  const std::string size = R"({"height":1,"width":2,)";
  const std::string route =
      R"("start":{"row":1,"column":2},"moves":"L","reason":null,"file":"a.in","index":7,)";
  Result solved = with_route(Status::solved, "1 2 L");
  solved.work = {1, 2, 16, 4, 8, 32, 64};
  CHECK(
      result_json(board, solved) ==
      size + R"("status":"solved","rolls":1,)" + route +
          R"("work":{"total":115,"roll_search":1,"order_search":2,"matching":16,"rolls_tried":4,"conflicts":8,"probing":32,"sweep":64}})");
  CHECK_THAT(result_json(board, with_route(Status::stopped, "1 2 L")),
             starts_with(size + R"("status":"stopped","rolls":null,)" + route));

  const Board split = parse_board("1 3 .*.");
  CHECK_THAT(result_json({split}, solve(split)),
             mentions(R"("status":"impossible","rolls":-1,"start":null,"moves":null,)"
                      R"("reason":{"kind":"separate_regions",)"
                      R"("cells":[{"row":1,"column":1},{"row":1,"column":3}],"text":"The)"));
}

TEST_CASE("what is not proved is never written as a bare number") {
  CHECK(answer_text({}) == "stopped: no route found, and not proved impossible");
  CHECK(answer_text(with_route(Status::stopped, "1 1 RD")) ==
        "at most 2 rolls, not proved minimal");
}

}  // namespace game::testing
