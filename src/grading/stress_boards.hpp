#pragma once

#include <cstdint>

#include "puzzle/board.hpp"

namespace game {

// The boards of a stress test. The first twenty or so are tiny or thin, and the rest grow to the
// largest size, however few they are. The task's own method solves each of them quickly.
struct StressBoards {
  int count;
  // No board has more rows or more columns than this.
  int max_size;
  std::uint64_t seed;

  // Boards are numbered from 0.
  Board board(int number) const;
};

}  // namespace game
