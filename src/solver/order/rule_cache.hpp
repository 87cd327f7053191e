#pragma once

#include <array>
#include <vector>

#include "base/prefetch.hpp"
#include "solver/options.hpp"
#include "solver/order/block_rule.hpp"

namespace game {

// Applies the right rule to a word. A search meets the same words over and over, so the results are
// kept in a hash table. The table starts small and grows with use, so an easy board pays little.
// One cache can serve any number of boards, but only one thread.
class RuleCache {
 public:
  explicit RuleCache(const Prunings& prunings);
  RuleCache(const RuleCache&) = delete;
  RuleCache& operator=(const RuleCache&) = delete;

  // Gives the word without the values that its rule forbids, or 0 if the rule cannot be met.
  Word revise(Word word) {
    const Entry& entry = entry_for(word);
    return entry.word == word ? entry.revised : work_out(word);
  }
  // Has the processor fetch the entry for this word, so that revise() need not wait for it.
  void prepare_for(Word word) { GAME_PREFETCH(&entry_for(word)); }
  std::int64_t misses() const { return static_cast<std::int64_t>(misses_); }

 private:
  struct Entry {
    Word word;
    Word revised;
  };

  // Multiplying by a large odd number mixes all the bits of the word into the highest ones.
  Entry& entry_for(Word word) { return entries_[word * 0x9E3779B97F4A7C15U >> unused_bits_]; }
  Word apply_rule(Word word) const;
  Word work_out(Word word);

  FaceRule faces_;
  std::array<CellRule, 2> cells_;
  BlockRule block_;
  unsigned unused_bits_ = 64 - 10;
  std::vector<Entry> entries_;
  std::size_t misses_ = 0;
};

}  // namespace game
