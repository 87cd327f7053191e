#include "setter/tests/stress_boards.hpp"

#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace game::testing {

TEST_CASE("some boards of a stress test take over 100 rolls") {
  for (const int number : {200, 280}) CHECK(brute_force(stress_board(number, 1)) > 100);
}

}  // namespace game::testing
