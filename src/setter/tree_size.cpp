#include "setter/tree_size.hpp"

#include <utility>
#include <vector>

#include "solver/roll/trail.hpp"

namespace game {

std::int64_t estimate_rolls_tried(const Board& board, const Prunings& prunings, int rolls_to_beat,
                                  std::int64_t enough, Random& random) {
  constexpr int population = 100;
  // The weight is in 256ths, as floating point may round differently elsewhere.
  constexpr std::int64_t one = 256;
  std::int64_t weight = one;
  const auto thin_out = [&](auto& items) {
    if (size_of(items) <= population) return;
    weight = weight * size_of(items) / population;
    random.shuffle(items);
    items.resize(population);
  };

  const Presolve presolve(board, prunings);
  const Trail bare(board, prunings, presolve);
  Zone unused(bare.count_facts());
  std::vector<Cell> starts = board.empty_cells();
  thin_out(starts);
  std::vector<Trail> sample;
  for (const Cell start : starts) {
    sample.push_back(bare);
    if (!sample.back().place(start, unused)) sample.pop_back();
  }

  std::int64_t tried = 0;
  for (int rolls = 1; rolls < rolls_to_beat && !sample.empty() && tried < enough; ++rolls) {
    std::vector<std::pair<const Trail*, Direction>> ways_on;
    for (Trail& trail : sample) {
      for (const Direction direction : all_directions) {
        if (!trail.can_roll(direction)) continue;
        tried += weight / one;
        if (trail.roll(direction, unused)) ways_on.emplace_back(&trail, direction);
        trail.undo(unused);
      }
    }
    thin_out(ways_on);
    std::vector<Trail> deeper;
    deeper.reserve(ways_on.size());
    for (const auto& [trail, direction] : ways_on)
      deeper.emplace_back(*trail).roll(direction, unused);
    sample = std::move(deeper);
  }
  return tried;
}

}  // namespace game
