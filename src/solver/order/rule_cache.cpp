#include "solver/order/rule_cache.hpp"

#include <utility>

#include "solver/order/face_rule.hpp"

namespace game {

RuleCache::RuleCache(const Prunings& prunings)
    : forbids_stepped_sides_(prunings.stepped_sides),
      cells_{{{0, prunings.saddles}, {1, prunings.saddles}}},
      block_(cells_, prunings.stepped_sides),
      entries_(Word{1} << (64 - unused_bits_)) {}

Word RuleCache::work_out(Word word) {
  // A table of 4 MB was the quickest on hard lattices. A larger one is slower to read.
  constexpr std::size_t most_entries = 1U << 18U;
  if (++misses_ > entries_.size() / 2 && entries_.size() < most_entries) {
    --unused_bits_;
    for (const Entry entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size())))
      entry_for(entry.word) = entry;
  }
  Word revised = 0;
  if (is_block(word)) {
    revised = block_.revise(word);
  } else {
    const Word shape = word >> first_shape_bit;
    revised =
        is_face(word) ? revise_face(word, forbids_stepped_sides_) : cells_[shape].revise(word);
    if (revised != 0) revised |= shape << first_shape_bit;
  }
  entry_for(word) = {word, revised};
  return revised;
}

}  // namespace game
