#pragma once

#include "support/catch.hpp"
#include "support/process.hpp"

namespace game::testing {

// Checks that the run exited with status 2, gave no answer, and named this cause.
inline void check_refusal(const Outcome& outcome, const std::string& cause) {
  CAPTURE(outcome, cause);
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK_THAT(outcome.err, mentions(cause));
}

}  // namespace game::testing
