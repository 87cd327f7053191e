#include "solver/roll/zone_table.hpp"

#include <algorithm>

namespace game {

bool ZoneTable::recall(const Trail& trail, Zone& zone) {
  std::vector<Entry>& entries = kinds_[trail.kind_of_choice()];
  auto entry = entries.begin();
  while (entry != entries.end() &&
         !(entry->witness.fits(trail.facts().word(entry->witness_index)) && fits(*entry, trail)))
    ++entry;
  visits_ += entry - entries.begin();
  if (entry == entries.end()) return false;

  for (int word = 0; word < words_; ++word)
    zone.facts.word(word) |= pool_[entry->first_word + word].zone;
  zone.needs_fixed_end = zone.needs_fixed_end || entry->end != no_cell;
  std::rotate(entries.begin(), entry, entry + 1);
  return true;
}

bool ZoneTable::fits(Entry& entry, const Trail& trail) {
  visits_ += words_ / 2;
  for (int word = 0; word < words_; ++word) {
    if (pool_[entry.first_word + word].fits(trail.facts().word(word))) continue;
    entry.witness = pool_[entry.first_word + word];
    entry.witness_index = word;
    return false;
  }
  // Some failures need the end to be fixed, and not on one of the zone's dead ends. The entry's own
  // end is not one of those, and nor is any cell outside the zone.
  const int end = index_of(trail.end());
  return entry.end == no_cell || entry.end == trail.end() ||
         (trail.end() != no_cell &&
          (pool_[entry.first_word + Bits::word_of(end)].zone & Bits::mask_of(end)) == 0);
}

void ZoneTable::remember(const Trail& trail, const Zone& zone) {
  constexpr int most_of_a_kind = 64;
  constexpr int most_words = 1 << 19;
  std::vector<Entry>& entries = kinds_[trail.kind_of_choice()];
  if (size_of(entries) < most_of_a_kind && pool_.size() + words_ <= most_words) {
    entries.push_back({{}, 0, pool_.size(), no_cell});
    pool_.resize(pool_.size() + words_);
  }
  if (entries.empty()) return;

  visits_ += 2 * std::int64_t{words_};
  std::rotate(entries.begin(), entries.end() - 1, entries.end());
  Entry& entry = entries.front();
  entry.witness = {};
  entry.end = zone.needs_fixed_end ? trail.end() : no_cell;
  for (int word = 0; word < words_; ++word) {
    pool_[entry.first_word + word] = {zone.facts.word(word),
                                      zone.facts.word(word) & trail.facts().word(word)};
  }
}

}  // namespace game
