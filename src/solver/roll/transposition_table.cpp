#include "solver/roll/transposition_table.hpp"

namespace game {

constexpr std::size_t most_entries = std::size_t{1} << 20U;

int TranspositionTable::rolls_needed(const ZobristHash& key) const {
  const Entry& entry = entries_[slot(key.high)];
  return entry.low == key.low && entry.high == key.high ? entry.rolls_needed : 0;
}

void TranspositionTable::remember(const ZobristHash& key, int rolls_needed) {
  if (entries_.size() < most_entries && ++stored_ > entries_.size() / 2) grow();
  entries_[slot(key.high)] = {key.low, key.high, rolls_needed};
}

void TranspositionTable::grow() {
  std::vector<Entry> old(entries_.size() * 4);
  old.swap(entries_);
  for (const Entry& entry : old) {
    if (entry.rolls_needed != 0) entries_[slot(entry.high)] = entry;
  }
}

}  // namespace game
