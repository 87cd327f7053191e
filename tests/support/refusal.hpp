#pragma once

#include "support/catch.hpp"
#include "support/process.hpp"

namespace game::testing {

// Exit status 2, no answer, and a message with this in it.
inline void check_refusal(const Outcome& outcome, const std::string& cause) {
  CAPTURE(outcome, cause);
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK_THAT(outcome.err, mentions(cause));
}

}  // namespace game::testing
