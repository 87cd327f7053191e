#include "setter/tests/validator.hpp"

#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/saved_forms.hpp"

namespace game::testing {
namespace {

std::vector<std::string> departures(const std::string& bytes) {
  return departures_from_statement(bytes, "f");
}

}  // namespace

TEST_CASE("the statement's exact format has no departure") {
  CHECK(departures(sample).empty());
  CHECK(departures("1 30\n" + std::string(30, '.') + "\n").empty());
}

TEST_CASE("each departure from the statement is named") {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "1:1: the file is empty"},
      {"1 1\n*\n", "1:1: no cell is empty"},
      {"1 31\n" + std::string(31, '.') + "\n", "1:3: the width must be"},
      {"4294967297 1\n.\n", "1:1: the height must be"},
      {"1 4294967297\n.\n", "1:3: the width must be"},
      {"1 1\n.", "2:2: no line feed"},
      {"1 1\r\n.\r\n", "1:4: a carriage return"},
      {"\xEF\xBB\xBF" + ring, "1:1: a byte-order mark"},
      {encoded(u"1 1\n.\n", Encoding::utf16_big), "1:1: the file has zero bytes"},
      {"1  1\n.\n", "1:1: the first line must be"},
      {"01 1\n.\n", "1:1: the first line must be"},
      {"..\n", "1:1: no size line"},
      {"1 2\n.#\n", "2:2: '#' is not"},
      {"1 1\n. \n", "2:2: blank space"},
      {"1 1\n.\n\n", "3:1: a blank line"},
      {"1 2\n.\n", "2:2: row 1 has 1 character"},
      {"2 1\n.\n", "3:1: only 1 row"},
      {"1 1\n.\n.\n", "3:1: a line after the last row"},
      {std::string(100000, '.'), "1:1: the file is far too long"},
  };
  for (const auto& [bytes, message] : faults) {
    CAPTURE(message);
    REQUIRE(departures(bytes).size() == 1);
    CHECK_THAT(departures(bytes).front(), starts_with("f:" + message));
  }
  CHECK(departures("2 2\r\n.#\r\n.").size() == 4);
}

}  // namespace game::testing
