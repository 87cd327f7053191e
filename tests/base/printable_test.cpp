#include "base/printable.hpp"

#include "support/catch.hpp"

namespace game::testing {

TEST_CASE("a name keeps its ordinary text and has the rest escaped") {
  CHECK(printable("棋盘 1.in") == "棋盘 1.in");
  CHECK(printable("a\x1B[2J") == "a\\x1B[2J");
  CHECK(printable("\xFF.in") == "\\xFF.in");
  // U+FFFF is valid UTF-8, but XML forbids it.
  CHECK(printable("\xEF\xBF\xBF") == "\\xEF\\xBF\\xBF");
}

}  // namespace game::testing
