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
// Those of bench/slow, which take seconds each.
Family slow_boards();
// Open ground of this side, with one obstacle, a few, or an island of pillars.
Family roomy_boards(int side);
// Two boards of this side from each generator, and the roomy ones.
std::vector<Family> families_of_side(int side);

}  // namespace game::testing
