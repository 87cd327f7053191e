#pragma once

#include <vector>

namespace game::testing {

#ifdef GAME_SANITIZED
constexpr bool is_sanitized = true;
#else
constexpr bool is_sanitized = false;
#endif

// Scales a number of random cases, or a number of things that they must cover. The sanitizers are
// several times slower, so they get a tenth.
constexpr int scaled(int count) { return is_sanitized ? count / 10 : count; }

// Gives every case, or every fifth one under the sanitizers.
template <typename Case>
std::vector<Case> sample_of(const std::vector<Case>& cases) {
  std::vector<Case> sample;
  for (std::size_t i = 0; i < cases.size(); i += is_sanitized ? 5 : 1) sample.push_back(cases[i]);
  return sample;
}

}  // namespace game::testing
