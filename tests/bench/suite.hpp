#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/board.hpp"

namespace game::testing {

struct BenchBoard {
  std::string name;
  Board board;
  // The answer is known only for the stored boards.
  std::optional<int> answer;
};

struct Family {
  std::string name;
  std::vector<BenchBoard> boards;
};

// Gives the benchmark's boards: some from each generator, and those stored in bench/boards.
std::vector<Family> bench_families();
// Gives the boards of bench/slow, on which only the sweep is quick.
Family slow_boards();
// Gives three boards of open ground: with one obstacle, with a few, and with an island of pillars.
Family roomy_boards(int side);
// Gives two boards of this side from each generator, and the roomy ones.
std::vector<Family> families_of_side(int side);

}  // namespace game::testing
