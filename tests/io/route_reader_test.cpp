#include "io/read/route_reader.hpp"

#include "io/write/text_writer.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/saved_forms.hpp"

namespace game::testing {

TEST_CASE("a route is read in each form that the program prints") {
  for (const std::string& bytes : std::vector<std::string>{
           "2 3 RDL", "3\n2 3 RDL\n", "Case 1: 3\r\n2 3 RDL\r\n", "x=2&y=1&path=RDL",
           " 2 3 r d l\n", "at most 3 rolls, not proved minimal\n2 3 RDL\n",
           encoded(u"3\r\n2 3 RDL\r\n", Encoding::utf16_little)}) {
    CAPTURE(bytes);
    CHECK(route_text(parse_route(bytes), Dialect::contest) == "2 3 RDL");
  }
  CHECK(parse_route("0\n1 1\n").rolls() == 0);
}

TEST_CASE("a route is read as players save it") {
  for (const std::string bytes :
       {"path=RDL&y=1&x=2", "2 3\nRDL\n", "3\n2 3\n\nRD\nL\n", "x=2&y=1\nRDL", "x=2&y=1\npath=RDL",
        "x=2&y=1&path=R\nDL\n", "x=2 y=1 path=RDL", "path=RDL x=2 y=1",
        "http://example.org/index.php?max=7&x=2&y=1&path=RDL&day=9#top",
        "<a href=\"?y=1&amp;path=RDL&amp;x=2\">mine</a>"}) {
    CAPTURE(bytes);
    CHECK(route_text(parse_route(bytes), Dialect::contest) == "2 3 RDL");
  }
}

TEST_CASE("a qpath gets its forced rolls back") {
  const auto expanded = [](const std::string& text) {
    StringSource source(text);
    return moves_text(RouteReader(source, "route").read().value().route_on(parse_board(sample)));
  };
  CHECK(expanded("x=2&y=0&qpath=R") == "RDLDRULULD");
  CHECK(expanded("x=2&y=0&qpath=DLD") == "DLDRULURD");
  CHECK(expanded("x=2&y=0&qpath=U") == "U");
  CHECK(expanded("x=9&y=9&qpath=R") == "R");
}

TEST_CASE("a claim that no route wins has no route") {
  StringSource source("-1\nNo solution found\n");
  RouteReader reader(source, "route");
  CHECK_FALSE(reader.read().value().route);
  CHECK_FALSE(reader.read().value().route);
  CHECK_FALSE(reader.read());
}

TEST_CASE("a malformed route is refused with its place") {
  CHECK_THROWS_WITH(parse_route("2 3 RQ"), starts_with("route:1:6: expected U, D, L or R"));
  CHECK_THROWS_WITH(parse_route("2 RD"), starts_with("route:1:3: expected a number"));
  CHECK_THROWS_WITH(parse_route("10\n"), mentions("a count of rolls, but no route"));
  CHECK_THROWS_WITH(parse_route("x=1&path=R"), mentions("needs the field y="));
  CHECK_THROWS_WITH(parse_route("x=1.5&y=2&path=R"), starts_with("route:1:4: expected '&'"));
  CHECK_THROWS_WITH(parse_route("x=1&y=2&path=R&qpath=R"), mentions("not both"));
  CHECK_THROWS_WITH(parse_route("2 3\nRQ"), starts_with("route:2:2: expected U, D, L or R"));
}

}  // namespace game::testing
