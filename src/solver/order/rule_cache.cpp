#include "solver/order/rule_cache.hpp"

#include <utility>

namespace game {

RuleCache::RuleCache(const Prunings& prunings)
    : faces_(prunings.stepped_sides),
      cells_{{{0, prunings.saddles}, {1, prunings.saddles}}},
      block_(cells_, faces_),
      entries_(Word{1} << (64 - unused_bits_)) {}

Word RuleCache::apply_rule(Word word) const {
  if (is_block(word)) return block_.revise(word);
  const Word shape = word >> first_shape_bit;
  const Word revised = is_face(word) ? faces_.revise(word) : cells_[shape].revise(word);
  return revised == 0 ? 0 : revised | shape << first_shape_bit;
}

Word RuleCache::work_out(Word word) {
  // The table grows to 4 MB. A larger one is no quicker on hard lattices.
  constexpr std::size_t most_entries = 1U << 18;
  if (++misses_ > entries_.size() / 2 && entries_.size() < most_entries) {
    --unused_bits_;
    for (const Entry entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size())))
      entry_for(entry.word) = entry;
  }
  // One pass of the face rule can leave an illegal value. The table of finished positions needs
  // none to be left in a word's last open slot, so the rule is then applied until nothing more
  // goes.
  Word before = word;
  Word revised = apply_rule(word);
  while (is_face(revised) && revised != before && !has_several_bits(open_slots(revised))) {
    before = revised;
    revised = apply_rule(before);
  }
  entry_for(word) = {word, revised};
  return revised;
}

}  // namespace game
