#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "puzzle/board.hpp"

// How hard a board is for a student's depth-first search, measured in the rolls that the search
// tries. Each measure belongs to the puzzle: it does not depend on the order of the starts or the
// directions, or on anything that game.exe's solver does better. So a seed keeps its tests.
namespace game {

// The number of different rolls that can be played on the board, from all starts together. No plain
// search tries more. Counting ends once it has passed `most`.
std::int64_t count_all_rolls(const Board& board, std::int64_t most);

// A fair board takes the plain search a small part of a second in C++.
inline bool is_fair(const Board& board) {
  constexpr std::int64_t most = 2000000;
  return count_all_rolls(board, most) <= most;
}

// A stricter test than is_fair(), which leaves time for slower languages.
inline bool is_quick_without_pruning(const Board& board) {
  constexpr std::int64_t most = 600000;
  return count_all_rolls(board, most) <= most;
}

// Whether a search that prunes by dead ends and splits takes a small part of a second, even if it
// ignores the colours.
bool is_quick_with_pruning(const Board& board);

// samples/solution.cpp uses the first of these, and samples/pruned.cpp the last.
enum class Pruning { none, dead_ends_and_splits, colours_too };

// Estimates how many rolls a search must try to show that no route has fewer than `rolls_to_beat`.
// Counting ends once it has reached `enough`.
//
// This is Knuth's estimator with a population, known as stochastic enumeration. It follows a random
// sample of the games at each depth, and each game in the sample stands for those that were
// dropped. The estimate is right on average, so at most one in a hundred is 100 times too high.
std::int64_t estimate_rolls_tried(const Board& board, Pruning pruning, int rolls_to_beat,
                                  std::int64_t enough, Random& random);

}  // namespace game
