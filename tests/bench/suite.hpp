#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/board.hpp"

namespace game::testing {

struct BenchBoard {
  std::string name;
  Board board;
  // Known for the stored boards.
  std::optional<int> answer;
};

struct Family {
  std::string name;
  std::vector<BenchBoard> boards;
};

// The benchmark's boards: seeded ones from each generator, and the stored ones of bench/boards.
std::vector<Family> bench_families();

}  // namespace game::testing
