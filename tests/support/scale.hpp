#pragma once

namespace game::testing {

// For a number of random cases, or of what they must cover. The sanitizers are several times
// slower, so they get a fifth.
constexpr int scaled(int count) {
#ifdef GAME_SANITIZED
  return count / 5;
#else
  return count;
#endif
}

}  // namespace game::testing
