#pragma once

#include <array>
#include <vector>

#include "base/prefetch.hpp"
#include "solver/order/block_rule.hpp"
#include "solver/prunings.hpp"

namespace game {

// Applies the right rule to a pack. A search meets the same packs over and over, so the results are
// kept in a hash table. The table starts small and grows with use, so an easy board pays little.
// One cache can serve any number of boards, but only one thread.
class RuleCache {
 public:
  explicit RuleCache(const Prunings& prunings);
  RuleCache(const RuleCache&) = delete;
  RuleCache& operator=(const RuleCache&) = delete;

  // Gives the pack without the values that its rule forbids, or 0 if the rule cannot be met.
  Pack revise(Pack pack) {
    const Entry& entry = entry_for(pack);
    return entry.pack == pack ? entry.revised : work_out(pack);
  }
  // Has the processor fetch the entry for this pack, so that revise() need not wait for it.
  void prepare_for(Pack pack) { GAME_PREFETCH(&entry_for(pack)); }
  std::int64_t misses() const { return static_cast<std::int64_t>(misses_); }

 private:
  struct Entry {
    Pack pack;
    Pack revised;
  };

  // Multiplying by a large odd number mixes all the bits of the pack into the highest ones.
  Entry& entry_for(Pack pack) { return entries_[pack * 0x9E3779B97F4A7C15U >> unused_bits_]; }
  Pack apply_rule(Pack pack) const;
  Pack work_out(Pack pack);

  FaceRule faces_;
  std::array<CellRule, 2> cells_;
  BlockRule block_;
  static constexpr unsigned first_bits_of_a_hash = 10;
  unsigned unused_bits_ = 64 - first_bits_of_a_hash;
  std::vector<Entry> entries_;
  std::size_t misses_ = 0;
};

}  // namespace game
