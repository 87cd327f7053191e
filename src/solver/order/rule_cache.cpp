#include "solver/order/rule_cache.hpp"

#include <utility>

namespace game {

RuleCache::RuleCache(const Prunings& prunings)
    : faces_(prunings.stepped_sides),
      cells_{{{0, prunings.faces}, {1, prunings.faces}}},
      block_(cells_, faces_),
      entries_(Pack{1} << (64 - unused_bits_)) {}

Pack RuleCache::apply_rule(Pack pack) const {
  if (is_block(pack)) return block_.revise(pack);
  const Pack shape = pack >> first_shape_bit;
  const Pack revised = is_face(pack) ? faces_.revise(pack) : cells_[shape].revise(pack);
  return revised == 0 ? 0 : revised | shape << first_shape_bit;
}

Pack RuleCache::work_out(Pack pack) {
  // The table grows to 4 MB. A larger one is no quicker on hard lattices.
  constexpr std::size_t most_entries = 1U << 18;
  if (++misses_ > entries_.size() / 2 && entries_.size() < most_entries) {
    --unused_bits_;
    for (const Entry entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size())))
      entry_for(entry.pack) = entry;
  }
  const Pack revised = apply_rule(pack);
  entry_for(pack) = {pack, revised};
  return revised;
}

}  // namespace game
